// A form with a `shown` field stays as it was typed when another tab got there first.

import { $ } from "../shared/dom.js";

/** Says so if the answer is a conflict, after which sending the form again goes through. */
export function showConflict(form, { conflict, shown }) {
  if (!conflict) return false;
  form.elements.shown.value = shown;
  $("[role=alert]", form).textContent = conflict;
  return true;
}

for (const form of document.forms) {
  if (!form.elements.shown) continue;
  form.addEventListener("answered", (event) => showConflict(form, event.detail) && event.preventDefault());
}
