// The form that starts a roll call: presets, and how many students a share comes to.

import { post } from "../shared/api.js";
import { $, $$ } from "../shared/dom.js";

const form = $("#start");
const share = $("input#share");
const presets = $$("[data-share]");

function showPreset() {
  for (const preset of presets) preset.ariaPressed = String(preset.dataset.share === share.value.trim());
}

async function forecast() {
  showPreset();
  $("[role=alert]", form).textContent = "";
  const asked = share.value;
  $("a#chances").search = String(new URLSearchParams({ share: asked }));
  /** @type {Promise<{ words: string }>} */
  const asking = post(form.dataset.forecast, { share: asked });
  const words = await asking.then(
    (answer) => answer.words,
    (error) => error.message,
  );
  if (asked === share.value) $("#forecast").textContent = words;
}

for (const preset of presets) {
  preset.addEventListener("click", () => {
    share.value = preset.dataset.share;
    forecast();
  });
}
share.addEventListener("input", forecast);
showPreset();
