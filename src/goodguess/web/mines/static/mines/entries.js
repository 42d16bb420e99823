// The review's lists of moments. Each entry is a button that leads to a place on the timeline.

import { $, element } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @param {() => void} choose @param {number | undefined} at @param {...Child} parts */
export function entry(choose, at, ...parts) {
  const onclick = (event) => {
    choose();
    // On a phone the board is far above. The keyboard is left where it can see its focus.
    if (event.detail) $(".stage").scrollIntoView({ block: "nearest" });
  };
  const button = element("button", { "data-at": at, onclick }, parts.map((part) => element("span", {}, part)));
  return element("li", {}, button);
}

/** @param {HTMLElement} list @param {HTMLElement[]} items */
export function fill(list, items) {
  list.replaceChildren(...(items.length ? items : [element("li", { class: "soft" }, t("None in this game."))]));
}

/** Marks one entry as the current one, or none, and keeps it in view. @param {HTMLElement} list @param {HTMLElement | null} current */
export function mark(list, current) {
  $("[aria-current]", list)?.removeAttribute("aria-current");
  if (!current) return;
  current.ariaCurrent = "step";
  const top = current.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight - current.offsetHeight) list.scrollTop += top - list.clientHeight / 2;
}
