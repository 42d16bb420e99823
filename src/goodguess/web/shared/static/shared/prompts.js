// Telling and asking.

import { $, element } from "./dom.js";
import { t } from "./text.js";

const READING_MS = 5000;

/** @param {Element} node */
export const dismissLater = (node) => setTimeout(() => node.remove(), READING_MS);

/** A passing line at the foot of the window. @param {string} words @param {Tone} tone */
export function toast(words, tone = "") {
  const node = element("p", { class: `toast ${tone}` }, words);
  $("#toasts").replaceChildren(node);
  dismissLater(node);
}

/**
 * Asks before something that cannot be undone, and resolves to whether to go on.
 * @param {string} question @param {string} verb @returns {Promise<boolean>}
 */
export function confirmed(question, verb) {
  const dialog = element(
    "dialog",
    { role: "alertdialog", "aria-label": question },
    element(
      "form",
      { method: "dialog", class: "stack" },
      element("p", {}, question),
      element(
        "div",
        { class: "row end" },
        element("button", { class: "button", autofocus: true }, t("Cancel")),
        element("button", { class: "button primary danger", value: "yes" }, verb),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}
