// Before two records are joined, their faces are shown side by side.

import { $ } from "../shared/dom.js";

$("#join select").addEventListener("change", ({ target }) => {
  const [{ dataset, text }] = target.selectedOptions;
  $("#other-record img").src = dataset.photo;
  $("#other-record b").textContent = text;
  $("#other-record small").textContent = dataset.number ?? "";
});
