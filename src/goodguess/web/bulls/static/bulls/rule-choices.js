// Choosing a kind of game by name fills in the fields of its rules, which show only for one's own.

import { $, field } from "../shared/dom.js";

const chooser = $("select#kind-of-game");

function fillIn() {
  const rules = chooser.selectedOptions[0].dataset;
  $("#rule-fields").hidden = "length" in rules;
  if (!("length" in rules) || !chooser.form) return;
  for (const name of ["length", "symbols"]) field(chooser.form, name).value = rules[name] ?? "";
  for (const name of ["repeats", "pegs"]) field(chooser.form, name).checked = name in rules;
}

chooser.addEventListener("change", fillIn);
