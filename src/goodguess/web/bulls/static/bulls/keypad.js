// Ways to type into the box from outside it. Whether the text is a guess is the server's business.

import { $ } from "../shared/dom.js";

/** @param {HTMLElement} keypad @param {HTMLInputElement} box */
export function connectKeypad(keypad, box) {
  // Two even rows of symbols, and a column for the key that erases.
  keypad.style.setProperty("--columns", Math.floor(keypad.children.length / 2) + 1);

  // A click or a tap leaves the focus in the box, so that Enter still submits.
  keypad.addEventListener("mousedown", (event) => {
    event.preventDefault();
    box.focus({ preventScroll: true });
  });

  keypad.addEventListener("click", ({ target }) => {
    const key = target.closest("button");
    if (!key) return;
    // A refused guess comes back selected. The keypad has no arrows, so it mends and never replaces.
    const caret = box.selectionEnd ?? 0;
    box.setRangeText(key.value, key.value ? caret : Math.max(caret - 1, 0), caret, "end");
    box.dispatchEvent(new Event("input"));
  });

  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^\d$/.test(key) && !(ctrlKey || metaKey || altKey || $("dialog[open]"))) box.focus();
  });
}
