// Names flashing by before a draw. It is only a show: the server does the drawing.

import { prefersStillness } from "../shared/dom.js";
import { t } from "../shared/text.js";

const NAME_MS = 80;

/**
 * Flashes `names` in `node`, which should be aria-hidden, until the returned function is called.
 * @param {HTMLElement} node @param {string[]} names
 */
export function flash(node, names) {
  if (prefersStillness() || names.length < 2) {
    node.textContent = t("Drawing a name…");
    return () => {};
  }
  let index = 0;
  const next = () => {
    // Never a step of none or of a whole lap, which would look like a stutter.
    index = (index + 1 + Math.floor(Math.random() * (names.length - 1))) % names.length;
    node.textContent = names[index];
  };
  next();
  // A floating window's own timers keep their pace while the tab that opened it is hidden.
  const view = node.ownerDocument.defaultView ?? window;
  const timer = view.setInterval(next, NAME_MS);
  return () => view.clearInterval(timer);
}
