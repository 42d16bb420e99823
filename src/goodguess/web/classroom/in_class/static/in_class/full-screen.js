import { $, shortcuts } from "../shared/dom.js";

/** Lets the #full-screen button and the F key fill the screen with `node`. @param {HTMLElement} node */
export function offerFullScreen(node, focused = node) {
  const button = $("#full-screen");
  button.hidden = !document.fullscreenEnabled;
  const toggle = async () => {
    if (button.hidden || node.ownerDocument !== document) return;
    await (document.fullscreenElement ? document.exitFullscreen() : node.requestFullscreen());
    focused.focus();
  };
  button.addEventListener("click", toggle);
  shortcuts({ f: toggle });
}
