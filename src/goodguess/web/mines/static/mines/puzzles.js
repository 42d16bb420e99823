// Practise my mistakes: one answer to a puzzle, then the reason.

import { $, element } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { ask, board, overlay, setUp, teach } from "./study.js";

const fit = setUp(move, 3);
/** @type {Mines.Puzzle | null} */
let puzzle = null;
let answered = false;
let asking = new AbortController();

/** @param {Mines.Tally} tally */
function showTally({ solved, total, unsearched }) {
  const rest = tn("{n} game still to look through", "{n} games still to look through", unsearched);
  const words = unsearched ? t("{solved} solved, with {rest}", { solved, rest }) : t("{solved} of {total} solved", { solved, total });
  Object.assign($("#tally"), { textContent: words, hidden: !total });
}

function setTask(words, tone = "") {
  Object.assign($("#task"), { textContent: words, className: tone });
  $("#give-up").hidden = answered;
  $("#next").hidden = $("a#source").hidden = !answered;
}

async function next() {
  asking.abort();
  asking = new AbortController();
  /** @type {Mines.NextPuzzle | null} */
  let answer;
  do {
    answer = await ask("next/", { imported: $("input#imported").checked }, { place: $("#searching"), signal: asking.signal });
    if (!answer) return;
    ({ puzzle } = answer);
    $("#searching").hidden = !answer.searching;
    $("#puzzle").hidden = !puzzle;
  } while (answer.searching);
  showTally(answer);
  $("#none").hidden = answer.total > 0;
  $("#done").hidden = Boolean(puzzle) || !answer.total;
  if (!puzzle) return;
  answered = false;
  overlay.highlight();
  board.draw(puzzle.rows);
  fit();
  setTask(t("Find a safe cell"));
  $("a#source").href = puzzle.review;
  const words = tn(
    "You took a risk here, but logic proves a cell safe. The field has {n} mine in all.",
    "You took a risk here, but logic proves a cell safe. The field has {n} mines in all.",
    puzzle.mines,
  );
  $("#lesson").replaceChildren(element("p", { class: "soft" }, words));
}

async function reply(place) {
  answered = true;
  /** @type {(Mines.Lesson & Mines.Tally & { right: boolean }) | null} */
  const answer = await ask("answer/", { id: puzzle?.id, ...place }, { signal: asking.signal });
  if (!answer) {
    answered = false;
    return;
  }
  if (answer.right) setTask(t("Yes, that cell is safe"), "good");
  else if (place) setTask(t("That cell is not safe"), "bad");
  else setTask(t("Here is a safe cell"));
  teach(answer, place ? [[place.row, place.column]] : []);
  if (!answer.right) $("#lesson").append(element("p", { class: "soft small" }, t("This puzzle will come back.")));
  showTally(answer);
  $("#next").focus({ preventScroll: true });
}

function move(action, { row, column }) {
  if (answered || puzzle?.rows[row][column] !== ".") return;
  const closed = board.symbolAt({ row, column }) === ".";
  if (["flag", "mark"].includes(action)) board.show(row, column, closed ? "F" : ".");
  else if (closed && action !== "chord") reply({ row, column });
}

$("#give-up").onclick = () => answered || reply();
$("input#imported").onchange = next;
$("#next").onclick = async () => {
  await next();
  (puzzle ? $(".board [tabindex='0']") : $("#done a")).focus({ preventScroll: true });
};
next();
