// Each choice in the preview goes to the server, and the page then shows what would be saved.

import { $, $$, pageData } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { read, showWork } from "./import-work.js";

/** @type {Imports.Choices} */
const choices = pageData("choices");
const { columns, sheets } = choices;
const tableOf = (control) => control.closest("[data-table]").dataset.table;
// Roles that one column at most can have. The others, such as a last name, may be in several.
const SINGLE = ["name", "id", "email", "section", "preferred"];

function setColumn(select) {
  const roles = (columns[tableOf(select)] ??= {});
  for (const letter of Object.keys(roles)) {
    if (roles[letter] === select.value && SINGLE.includes(select.value)) delete roles[letter];
  }
  // Of two choices for a column, by its letter and by its header, the later one counts.
  delete roles[select.dataset.letter];
  roles[select.dataset.letter] = select.value;
}

/**
 * Adds what an answer to the reader's question says to the choices so far.
 * @param {number} index
 */
function addAnswer(index) {
  const answer = choices.answers[index];
  for (const [table, roles] of Object.entries(answer.columns)) Object.assign((columns[table] ??= {}), roles);
  Object.assign(choices.is_student, answer.is_student);
  Object.assign(choices.is_one_student, answer.is_one_student);
  choices.hidden_rows = answer.hidden_rows ?? choices.hidden_rows;
  choices.encoding = answer.encoding || choices.encoding;
}

/** @param {HTMLInputElement} control */
function note(control) {
  const { choice, readingAnswer } = control.dataset;
  if (readingAnswer) addAnswer(Number(readingAnswer));
  else if (choice === "column") setColumn(control);
  else if (choice === "hidden_rows") choices.hidden_rows = control.checked;
  else if (choice === "is_student" || choice === "is_one_student") choices[choice][control.value] = control.checked;
  else if (control.id === "encoding") choices.encoding = control.value;
}

/** @param {Record<string, boolean>} answers */
const byName = (answers) => Object.entries(answers).map(([name, yes]) => ({ name, yes }));

/** @returns {{key?: string, answer: string | number}[]} The answers so far about who is who. */
function studentAnswers() {
  return $$("[data-student] input:is(:checked,[type=checkbox])").map((input) => ({
    key: input.closest("[data-student]")?.dataset.student,
    answer: input.type === "checkbox" ? Number(input.checked) : input.value,
  }));
}

let turns = 0;

async function reread({ target }) {
  note(target);
  const ticked = $$("[data-choice=sheet]:checked").map(tableOf);
  // Saving now would store a class other than the one on the page.
  $("#decide").ariaBusy = "true";
  const turn = ++turns;
  try {
    await read(location.pathname, {
      name: $("#decide input[name=name]").value,
      sections: $("select#sections")?.value,
      encoding: choices.encoding,
      is_student: byName(choices.is_student),
      is_one_student: byName(choices.is_one_student),
      hidden_rows: choices.hidden_rows,
      students: studentAnswers(),
      photos_from: $("select#photos_from")?.value,
      sheets: (target.dataset.choice === "sheet" ? ticked : sheets).map((table) => ({ table })),
      columns: Object.entries(columns).flatMap(([table, roles]) =>
        Object.entries(roles).map(([letter, role]) => ({ table, letter, role })),
      ),
    });
    if (turn < turns) return;
    history.replaceState({ focus: target.id || "reader-question" }, "");
    location.reload();
  } catch (error) {
    $("#decide").ariaBusy = null;
    showWork("");
    toast(error.message, "bad");
  }
}

for (const control of $$("[data-choice]")) control.addEventListener("change", reread);
for (const button of $$("[data-reading-answer]")) button.addEventListener("click", reread);
document.getElementById(history.state?.focus)?.focus({ preventScroll: true });
