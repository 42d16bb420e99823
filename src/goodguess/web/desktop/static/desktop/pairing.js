// Shows a pairing code until it is used or too old.

import { post } from "../shared/api.js";
import { $ } from "../shared/dom.js";

const POLL_MS = 1500;
const JUST_ON = "#pair";

const form = $("form#pair");
const panel = $("#pairing");

function draw(rows) {
  const picture = $("svg", panel);
  picture.toggleAttribute("hidden", !rows);
  if (!rows) return;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index: x }) => `M${x} ${y}h${run.length}v1H${x}z`),
  );
  picture.setAttribute("viewBox", `0 0 ${rows.length} ${rows.length}`);
  $("path", picture).setAttribute("d", runs.join(""));
}

async function watch(code) {
  /** @type {Promise<{ waiting: boolean }>} */
  const asking = post(form.dataset.progress, { code });
  const { waiting } = await asking.catch(() => ({ waiting: true }));
  if (waiting || $("dialog[open]")) setTimeout(watch, POLL_MS, code);
  else location.reload();
}

form?.addEventListener("answered", (event) => {
  event.preventDefault();
  const { code, symbols } = event.detail;
  const address = /** @type {HTMLSelectElement | HTMLOutputElement} */ ($("#address"));
  address.addEventListener("change", () => draw(symbols[address.value]));
  draw(symbols[address.value]);
  $("#code").textContent = code;
  form.hidden = true;
  panel.hidden = false;
  $("h3", panel).focus();
  setTimeout(watch, POLL_MS, code);
});

// Switching on reloads the page, which then shows a code without being asked.
$("#switch").addEventListener("answered", () => history.replaceState(null, "", JUST_ON));

if (location.hash === JUST_ON) {
  history.replaceState(null, "", location.pathname);
  if ($("#switch [aria-checked=true]")) form.requestSubmit();
}
