// Every <form method="post"> goes to its action without leaving the page, so an error loses nothing.
//
//   data-confirm="…"   asks this first
//   data-native        leaves the form to the browser, for a view that answers with a page
//   data-download      says that the answer leads to a file, so the page stays
//   [role=alert]       inside the form, shows the error; without one it is a toast
//   [name=seen]        guards against saving over another tab: see web/shared/conflicts.py
//   "answered" event   carries the answer. Unless it is cancelled, the page follows the answer's
//                      redirect, or reloads.

import { post } from "./api.js";
import { $, actionOf, field } from "./dom.js";
import { confirmed } from "./prompts.js";
import { complain } from "./retrying.js";
import { t } from "./text.js";

/**
 * Gives the action's answer, or else shows the error and gives null.
 * @param {HTMLFormElement} form @param {HTMLElement | null} [submitter]
 */
export async function submit(form, submitter) {
  const alert = $("[role=alert]", form);
  if (alert) alert.textContent = "";
  try {
    return await post(actionOf(form), new FormData(form, submitter));
  } catch (error) {
    if (error.answer?.seen) field(form, "seen").value = error.answer.seen;
    complain(error, alert);
    return null;
  }
}

async function send(form, submitter) {
  const question = form.dataset.confirm;
  if (question && !(await confirmed(question, submitter?.textContent.trim() || t("Delete")))) return;
  form.ariaBusy = "true";
  const detail = await submit(form, submitter);
  if (detail && form.dispatchEvent(new CustomEvent("answered", { detail, cancelable: true }))) {
    if ("download" in form.dataset) form.ariaBusy = null;
    // Any other form stays busy, so that a double click cannot send it again while the page changes.
    return detail.redirect ? location.assign(detail.redirect) : location.reload();
  }
  form.ariaBusy = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post" || "native" in form.dataset) return;
  event.preventDefault();
  if (!form.ariaBusy) send(form, event.submitter);
});
