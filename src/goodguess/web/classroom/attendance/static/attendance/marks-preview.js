// Each answer on the preview of marks is sent at once, and the outcome is drawn again.

import { post } from "../shared/api.js";
import { $, $$, actionOf } from "../shared/dom.js";
import { complain } from "../shared/retrying.js";

const preview = $("#preview");
let queue = Promise.resolve();
let waiting = 0;

async function redraw() {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const fresh = $("#preview", page);
  if (!fresh) return location.reload();
  if (waiting > 1) return;
  const focused = document.activeElement;
  // A date or a number may be half typed, so the questions are left alone under it.
  if (focused?.matches("#day, #minutes") && $$("#choices [id]").length === $$("#choices [id]", page).length) {
    $("#outcome").replaceWith($("#outcome", page));
  } else {
    for (const { id } of $$("details[open]", preview)) page.getElementById(id)?.setAttribute("open", "");
    preview.replaceChildren(...fresh.childNodes);
    document.getElementById(focused?.id ?? "")?.focus({ preventScroll: true });
  }
  $("#said").textContent = $("#outcome h2").textContent;
}

/** @param {HTMLInputElement} control */
function answer({ dataset: { who, sign }, value }) {
  const form = $("form#choices");
  const sent = {
    ...Object.fromEntries(new FormData(form)),
    people: who ? [{ key: who, student: value }] : [],
    signs: sign ? [{ sign, status: value }] : [],
  };
  waiting++;
  $("#apply button").setAttribute("disabled", "");
  $("[role=alert]", form).textContent = "";
  queue = queue
    .then(() => post(actionOf(form), sent))
    .then(redraw)
    .catch((error) => complain(error, $("#choices [role=alert]")))
    .finally(() => waiting--);
}

preview.addEventListener("change", ({ target }) => answer(/** @type {HTMLInputElement} */ (target)));
preview.addEventListener("submit", (event) => event.target.id === "choices" && event.preventDefault());
