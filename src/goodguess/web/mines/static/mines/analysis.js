// The analysis board. The text is the position: painting edits it, and the board shows it.

import { $ } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { Board } from "./board.js";
import { legend, Overlay } from "./overlay.js";

const PAUSE_MS = 120;
const SYMBOL = /^[.F0-8]$/;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const [text, width, height, mines, easel] = [$("textarea#position"), $("input#width"), $("input#height"), $("input#mines"), $(".easel")];
const board = new Board($(".board"));
const overlay = new Overlay(board);
/** @type {string[]} */
let rows = [];
/** @type {Mines.Place | undefined} */
let chosen;
let asking = new AbortController();
let timer;
// The text holds something that the board does not show, which an edit of the board would destroy.
let undrawn = false;

const brush = () => $("input[name=brush]:checked").value;

function draw(lines) {
  if (chosen && !lines[chosen.row]?.[chosen.column]) chosen = undefined;
  rows = lines;
  board.draw(rows);
  undrawn = false;
  showSize(width, board.width);
  showSize(height, board.height);
  fit();
}

/** Writing to a box would spoil what is being typed or is selected there. @param {HTMLInputElement} input @param {number} size */
function showSize(input, size) {
  if (input !== document.activeElement && input.valueAsNumber !== size) input.value = `${size}`;
}

function fit() {
  const padding = 2 * parseFloat(getComputedStyle(easel).paddingLeft);
  if (rows.length) board.fit(easel.offsetWidth - padding, parseFloat(getComputedStyle(easel).maxHeight) - padding);
}

/** Draws the text if it can be drawn, even when no layout fits it, so that it can be mended by hand. */
function read() {
  const lines = text.value.trim().split(/\s*\n\s*/);
  const drawable = (line) => line.length === lines[0].length && [...line].every((symbol) => SYMBOL.test(symbol));
  chosen = undefined;
  undrawn = Boolean(lines[0]);
  if (lines[0] && Math.max(lines.length, lines[0].length) <= Number(width.max) && lines.every(drawable)) draw(lines);
  changed();
}

function write(lines) {
  if (undrawn) return toast(t("The board does not show your text yet. Mend the text, or delete it, before you change the board."), "warn");
  text.value = lines.join("\n");
  draw(lines);
  changed();
}

function changed() {
  asking.abort();
  overlay.heat();
  overlay.highlight();
  clearTimeout(timer);
  timer = setTimeout(study, PAUSE_MS);
}

async function study() {
  asking.abort();
  asking = new AbortController();
  const question = { position: text.value, mines: mines.value, ...chosen };
  try {
    /** @type {Mines.Study | null} */
    const answer = await askEngine("/mines/analysis/study/", question, { place: $("#findings"), signal: asking.signal });
    if (!answer) return;
    draw(answer.rows);
    history.replaceState(null, "", answer.link);
    show(answer);
  } catch (error) {
    show({ fault: error.message });
  }
}

/** @param {Partial<Mines.Study> & { fault?: string }} findings */
function show({ fault = "", odds, exact, ...remarks }) {
  $("#fault").textContent = fault;
  for (const name of ["best", "chosen"]) {
    $(`#${name}`).hidden = !remarks[name];
    $(`#${name} p`).textContent = remarks[name]?.words ?? "";
  }
  const marks = (remarks.chosen ?? remarks.best)?.marks ?? {};
  overlay.heat(odds, exact);
  overlay.highlight(marks);
  $("#key").replaceChildren(legend(marks));
  const precision = exact ? t("Each figure is the exact chance of a mine, to the nearest percent.") : t("Too tangled to count exactly: odds marked ~ are estimates.");
  $("#precision").textContent = odds ? precision : "";
}

function paint({ row, column }, symbol) {
  if (rows[row][column] === symbol) return;
  write(rows.with(row, rows[row].slice(0, column) + symbol + rows[row].slice(column + 1)));
}

function use(place) {
  if (brush()) return paint(place, brush());
  chosen = chosen?.row === place.row && chosen?.column === place.column ? undefined : place;
  study();
}

function resize() {
  if (![width, height].every((input) => input.value && input.reportValidity())) return;
  const line = (_, row) => (rows[row] ?? "").padEnd(width.valueAsNumber, ".").slice(0, width.valueAsNumber);
  write(Array.from({ length: height.valueAsNumber }, line));
}

board.grid.addEventListener("click", ({ target }) => board.placeOf(target) && use(board.placeOf(target)));

/** @param {MouseEvent} event */
function stroke({ target, buttons }) {
  const place = board.placeOf(target);
  if (buttons === 1 && brush() && place) paint(place, brush());
}

board.grid.addEventListener("mousedown", stroke);
board.grid.addEventListener("mouseover", stroke);

board.grid.addEventListener("keydown", (event) => {
  const [place, arrow, symbol] = [board.placeOf(event.target), ARROWS[event.key], event.key.toUpperCase()];
  if (!place || event.ctrlKey || event.metaKey || event.altKey) return;
  if (arrow) board.focus({ row: place.row + arrow[0], column: place.column + arrow[1] });
  else if (SYMBOL.test(symbol)) paint(place, symbol);
  else if (["Enter", " "].includes(event.key)) use(place);
  else return;
  event.preventDefault();
});

text.addEventListener("input", read);
mines.addEventListener("input", changed);
for (const input of [width, height]) input.addEventListener("change", resize);
$("#cover").addEventListener("click", () => rows.length && write(rows.map((line) => ".".repeat(line.length))));
addEventListener("resize", fit);
read();
