// Each change to how the files are read has them read again.

import { $, $$, pageData } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { read, showWork } from "./import-work.js";

const { columns, sheets } = pageData("choices");
const tableOf = (control) => control.closest("[data-table]").dataset.table;
// Roles that one column at most can have. The others, such as a last name, may be in several.
const SINGLE = ["name", "id", "email", "section", "preferred"];

function setColumn(select) {
  const roles = (columns[tableOf(select)] ??= {});
  for (const letter of Object.keys(roles)) {
    if (roles[letter] === select.value && SINGLE.includes(select.value)) delete roles[letter];
  }
  roles[select.dataset.letter] = select.value;
}

let turns = 0;

async function reread({ target }) {
  if (target.dataset.choice === "column") setColumn(target);
  const ticked = $$("[data-choice=sheet]:checked").map(tableOf);
  // Saving now would store a class other than the one on the page.
  $("#decide").ariaBusy = "true";
  const turn = ++turns;
  try {
    await read(location.pathname, {
      name: $("#decide [name=name]").value,
      sections: $("#sections")?.value,
      encoding: $("#encoding")?.value,
      photos_from: $("#photos_from")?.value,
      sheets: (target.dataset.choice === "sheet" ? ticked : sheets).map((table) => ({ table })),
      columns: Object.entries(columns).flatMap(([table, roles]) =>
        Object.entries(roles).map(([letter, role]) => ({ table, letter, role })),
      ),
    });
    if (turn < turns) return;
    history.replaceState({ focus: target.id }, "");
    location.reload();
  } catch (error) {
    $("#decide").ariaBusy = null;
    showWork("");
    toast(error.message, "bad");
  }
}

for (const control of $$("[data-choice]")) control.addEventListener("change", reread);
document.getElementById(history.state?.focus)?.focus({ preventScroll: true });
