// Sends dropped files or pasted text to be read, and goes on to their preview.

import { post } from "../shared/api.js";
import { $, actionOf } from "../shared/dom.js";
import { takeFiles } from "../shared/dropping.js";
import { complain } from "../shared/retrying.js";
import { t } from "../shared/text.js";

const form = $("form#drop");
const idle = $("#work").textContent;

function rest() {
  form.ariaBusy = null;
  $("#work").textContent = idle;
}

/** @param {PathAndFile[]} files */
async function send(files) {
  if (form.ariaBusy) return;
  const body = new FormData(form);
  for (const [, file] of files) body.append("file", file);
  form.ariaBusy = "true";
  $("[role=alert]", form).textContent = "";
  $("#work").textContent = t("Reading…");
  try {
    location.assign(/** @type {string} */ ((await post(actionOf(form), body)).redirect));
  } catch (error) {
    complain(error, $("[role=alert]", form));
    rest();
  }
}

takeFiles(form, send);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  send([]);
});
// What is pasted anywhere on the page lands in the box.
addEventListener("paste", () => $("textarea", form).focus(), { capture: true });
// The Back button may bring the page back in the middle of its work.
addEventListener("pageshow", rest);
