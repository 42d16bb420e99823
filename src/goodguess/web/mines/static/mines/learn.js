// The guided path: sends each move with the board that it was made on, and draws the answer.

import { $, pageData, shortcuts } from "../shared/dom.js";
import { complain, deliver } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { Board, words } from "./board.js";
import { listen } from "./input.js";
import { Overlay, legend } from "./overlay.js";
import { aboutMove, aboutNeighbours } from "./speech.js";

const BY_KEYS = "mines.learn.keys";

const board = new Board($(".board"));
const overlay = new Overlay(board);
const flagSwitch = $("#flagging");
/** @type {Mines.Exercise} */
let state = pageData("state");
let helped = false;
let errands = Promise.resolve();

function fit() {
  const stage = $(".stage");
  const rim = 2 * parseFloat(getComputedStyle(stage).paddingLeft);
  board.fit(stage.offsetWidth - rim, parseFloat(getComputedStyle(stage).maxHeight) - rim);
}

/** What the colours point at, for someone who cannot see them. @param {HTMLElement} key */
function inWords(key) {
  const said = ([row, column]) =>
    t("Row {row}, column {column}: {shows}", { row: row + 1, column: column + 1, shows: words(board.symbolAt({ row, column }) ?? "") });
  const about = (entry) => [entry.textContent, ...(state.marks[$("[data-mark]", entry).dataset.mark ?? ""] ?? []).map(said)];
  return [...key.children].flatMap(about).join(". ");
}

/** A screen reader would say the same words again if they were set again. @param {HTMLElement} node @param {string} text */
function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

function draw() {
  const last = state.step === state.steps - 1;
  board.draw(state.board.split("\n"));
  if (state.blast) board.show(...state.blast, "!");
  fit();
  overlay.highlight(state.marks);
  const key = legend(state.marks);
  $("#key").replaceChildren(key);
  say($("#pointed"), inWords(key));
  say($("#task"), state.task);
  $("#task").hidden = state.done && Boolean(state.words);
  say($("#words"), state.words);
  $("#words").className = `notice ${state.tone || "info"}`;
  $("#step").textContent = state.steps > 1 ? t("Step {n} of {total}", { n: state.step + 1, total: state.steps }) : "";
  $("#mines-left").textContent = t("Mines left: {n}", { n: state.minesLeft });
  $("#hint").hidden = !state.hasHint;
  if (flagSwitch) flagSwitch.hidden = state.done;
  $("#next").hidden = !state.done || last;
  $("#onward").hidden = !(state.done && last);
  if (state.done && last) $(".path [aria-current]").classList.add("finished");
}

function focusOnward() {
  $("#next:not([hidden]), #onward:not([hidden]) .primary")?.focus({ preventScroll: true });
}

/** Starts the keyboard beside what the words are about. */
function focusBoard() {
  const [[row, column] = [0, 0]] = state.marks.numbers ?? state.marks.open ?? [];
  board.cellAt({ row, column }).focus({ preventScroll: true });
}

/**
 * Requests go one at a time, since each needs the board that the one before leaves.
 * @param {() => object | false} fields @param {(before: Mines.Exercise) => void} then
 */
function send(fields, then) {
  errands = errands
    .then(async () => {
      const before = state;
      const more = fields();
      if (!more) return;
      $("#failure").textContent = "";
      state = await deliver("step/", { lesson: state.lesson, step: state.step, board: state.board, helped, ...more });
      draw();
      then(before);
      // On a phone the words are under the board.
      if (state.words) $("#now .row").scrollIntoView({ block: "nearest" });
    })
    .catch((error) => complain(error, $("#failure")));
}

/** @param {string} action @param {Mines.Place} place */
function move(action, place) {
  const { step } = state;
  send(
    () => !state.done && state.step === step && { action, ...place },
    (before) => {
      const rows = before.board.split("\n");
      /** @type {Mines.Change[]} */
      const changes = state.board.split("\n").flatMap((line, row) =>
        [...line].flatMap((symbol, column) => (symbol === rows[row][column] ? [] : [/** @type {Mines.Change} */ ([row, column, symbol])])),
      );
      $("#commentary").textContent = aboutMove(board, place, changes);
      if (state.done) focusOnward();
    },
  );
}

/** @param {number} step */
function begin(step) {
  send(
    () => ({ step, board: "", helped: false }),
    () => {
      helped = false;
      $("#commentary").textContent = "";
      if (flagSwitch) flagSwitch.ariaPressed = "false";
      (state.done ? focusOnward : focusBoard)();
      $(".stage").scrollIntoView({ block: "nearest" });
    },
  );
}

function hint() {
  send(
    () => state.hasHint && { helped: true },
    () => {
      helped = true;
    },
  );
}

listen(board, {
  move,
  pressing() {},
  onAnswer: (then) => then(),
  canMove: () => !state.done,
  flagging: () => flagSwitch?.ariaPressed === "true",
});
flagSwitch?.addEventListener("click", () => (flagSwitch.ariaPressed = String(flagSwitch.ariaPressed !== "true")));
// The second click of a double click would land on whichever button comes in its place.
$("#now").addEventListener("click", (event) => {
  if (event.detail < 2 || event.target.closest("#flagging")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
$("#next").addEventListener("click", () => begin(state.step + 1));
$("#restart").addEventListener("click", () => begin(0));
$("#hint").addEventListener("click", hint);
shortcuts({ h: hint, a: () => ($("#commentary").textContent = aboutNeighbours(board, board.cursor)) });
/** @param {boolean} on */
function useKeys(on) {
  $("main").classList.toggle("by-keys", on);
  sessionStorage.setItem(BY_KEYS, String(on));
}
addEventListener("keydown", () => useKeys(true));
addEventListener("pointerdown", () => useKeys(false));
useKeys(sessionStorage.getItem(BY_KEYS) === "true");
addEventListener("resize", fit);
history.replaceState(null, "", `?lesson=${state.lesson}`);
draw();
(state.done ? focusOnward : focusBoard)();
