// Before two records are joined, their faces are shown side by side.

import { $ } from "../shared/dom.js";

const select = $("#join select");

select.addEventListener("change", () => {
  const [{ dataset, text }] = select.selectedOptions;
  $("#other-record img").src = dataset.photo ?? "";
  $("#other-record b").textContent = text;
  $("#other-record small").textContent = dataset.number ?? "";
});
