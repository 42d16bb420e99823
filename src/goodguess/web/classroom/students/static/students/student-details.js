// What is typed on a student's page is saved before a link or another form leaves the page.

import { $, $$ } from "../shared/dom.js";
import { submit } from "../shared/forms.js";

const details = $("form#details");
const fields = $$("input", details);

/** @param {HTMLInputElement} field */
const isEdited = (field) =>
  field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;

/** @returns {Promise<boolean>} False if they were refused. The form then says why. */
export async function saveDetails() {
  if (!fields.some(isEdited)) return true;
  if (details.ariaBusy) return false;
  details.ariaBusy = "true";
  const saved = await submit(details);
  details.ariaBusy = null;
  if (!saved) {
    $("[role=alert]", details).scrollIntoView({ block: "nearest" });
    return false;
  }
  for (const field of fields) Object.assign(field, { defaultValue: field.value, defaultChecked: field.checked });
  return true;
}

/**
 * @param {Event} event
 * @param {() => void} carryOn Does what the event would have done.
 */
async function saveFirst(event, carryOn) {
  if (!fields.some(isEdited)) return;
  event.preventDefault();
  if (await saveDetails()) carryOn();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link && !elsewhere) saveFirst(event, () => link.click());
});

// It captures, so that it comes before forms.js sends the form.
document.addEventListener(
  "submit",
  (event) => {
    const { target: form, submitter } = event;
    if (form !== details && form.getAttribute("method") === "post") saveFirst(event, () => form.requestSubmit(submitter));
  },
  { capture: true },
);
