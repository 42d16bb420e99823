// Every <form method="post"> goes to its action without leaving the page, so an error loses nothing.
//
//   data-confirm="…"   asks this first
//   [role=alert]       inside the form, shows the error; without one it is a toast
//   [name=seen]        guards against saving over another tab: see web/shared/conflicts.py
//   "answered" event   carries the answer. Unless it is cancelled, the page follows the answer's
//                      redirect, or reloads.

import { post } from "./api.js";
import { $ } from "./dom.js";
import { confirmed } from "./prompts.js";
import { complain } from "./retrying.js";
import { t } from "./text.js";

async function send(form, submitter) {
  const question = form.dataset.confirm;
  if (question && !(await confirmed(question, submitter?.textContent.trim() || t("Delete")))) return;
  const alert = $("[role=alert]", form);
  if (alert) alert.textContent = "";
  form.ariaBusy = "true";
  try {
    const detail = await post(form.getAttribute("action"), new FormData(form, submitter));
    if (form.dispatchEvent(new CustomEvent("answered", { detail, cancelable: true }))) {
      // The form stays busy, so that a double click cannot send it again while the page changes.
      return detail.redirect ? location.assign(detail.redirect) : location.reload();
    }
  } catch (error) {
    if (error.answer?.seen) form.elements.seen.value = error.answer.seen;
    complain(error, alert);
  }
  form.ariaBusy = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (!form.ariaBusy) send(form, event.submitter);
});
