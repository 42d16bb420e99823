// The review page. The timeline works at once, and verdicts join it when the engine has answered.

import { $, $$, element, pageData, shortcuts } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { entry, fill, mark } from "./entries.js";
import { legend } from "./overlay.js";
import { RiskChart } from "./risk_chart.js";
import { SpeedSide } from "./speed.js";
import { ask, board, overlay, reveal, seconds, setUp, teach } from "./study.js";
import { Timeline } from "./timeline.js";

const TONES = { first: "", safe: "good", "forced guess": "info", "needless guess": "warn", "certain mine": "bad" };

const [scrubber, entries, why, odds] = [$("input#scrubber"), $("#entries"), $("button#why"), $("button#odds")];
const timeline = new Timeline(board, pageData("timeline"), { changed: show, tick });
const { steps } = timeline;
const speed = new SpeedSide(timeline);
const chart = new RiskChart($("svg#chart"), steps.length, (at) => timeline.go(at));
const stepOf = new Map(steps.map((step, index) => [step.number, index + 1]));
const lists = {};
/** The one that was chosen from the list, while its move is shown. @type {{ at: number, safe: Mines.Cell } | null} */
let pause = null;
let asking = new AbortController();

const isOn = (button) => button.ariaPressed === "true";
const side = () => $("input[name=side]:checked").value;
const place = ([row, column]) => t("row {row}, column {column}", { row: row + 1, column: column + 1 });
const badge = (move) => element("span", { class: `badge ${move.tone}` }, move.title);

function tick(ms) {
  $("#clock").textContent = seconds(ms);
  speed.tick(ms);
}

/** @param {Mines.Need} need */
function needed({ title, ms, missed }) {
  const words = { name: title, time: seconds(ms) };
  return missed ? t("Overlooked: {name}, in {time}", words) : t("Needed: {name}, in {time}", words);
}

/** @param {Mines.Step | undefined} step */
function heading(step) {
  if (!step) return [element("h2", {}, t("Before the first move"))];
  const { move, cell, opened, changes } = step;
  const flagging = changes[0][2] === "F" ? t("Flag set") : t("Flag or mark changed");
  const title = move?.title ?? (opened.length ? t("Cell opened") : flagging);
  const chord = opened.length > 0 && String(opened[0]) !== String(cell);
  const where = { n: timeline.at, total: steps.length, cell: place(cell) };
  const words = chord ? t("Move {n} of {total}: a chord at {cell}", where) : t("Move {n} of {total}: {cell}", where);
  return [
    element(
      "div",
      { class: `bar ${move?.tone ?? ""}` },
      element("h2", {}, title),
      move && move.risk > 0 && element("span", { class: "badge" }, t("Risk: {risk}", { risk: move.percent })),
    ),
    element("p", { class: "soft small" }, words),
    ...(move?.need ? [element("p", { class: "small" }, needed(move.need))] : []),
  ];
}

function show() {
  const { at, step, playing } = timeline;
  if (pause?.at !== at) pause = null;
  speed.follow();
  const { note } = speed;
  const judged = step?.move && step.move.verdict !== "first";
  const studying = judged && !playing && !note && side() === "safety" && (isOn(why) || isOn(odds));
  asking.abort();
  overlay.heat();
  timeline.draw(studying ? at - 1 : at);
  const marks = note?.marks ?? { played: step?.opened.length ? step.opened : step && [step.cell] };
  overlay.highlight(marks);
  const [first] = Object.values(marks).flat();
  if (first) reveal(first);
  tick((note ?? step)?.ms ?? 0);
  chart.point(at);
  $("#move").ariaLive = playing ? "off" : "polite";
  $("#move").replaceChildren(...(note ? [element("h2", {}, note.words)] : heading(step)));
  $("#lesson").replaceChildren(...(note ? [element("p", { hidden: !note.rule }, note.rule), legend(marks)] : []));
  scrubber.value = String(at);
  scrubber.ariaValueText = $("#move").innerText;
  $$("#watch > span").forEach((words, index) => (words.hidden = Boolean(index) !== playing));
  markEntry();
  if (studying) explain(step, step.move);
}

async function explain({ number, opened }, move) {
  asking = new AbortController();
  const [row, column] = pause?.safe ?? move.cell;
  /** @type {Mines.Lesson | null} */
  const lesson = await ask("why/", { number, row, column }, { signal: asking.signal });
  if (!lesson) return;
  if (isOn(odds)) overlay.heat(lesson.odds, lesson.exact);
  if (isOn(why)) teach(lesson, opened);
}

function moveEntry(move) {
  return entry(() => timeline.go(move.at), move.at, seconds(move.ms), badge(move), move.percent);
}

function pauseEntry(each) {
  const choose = () => {
    pause = { at: stepOf.get(each.number) ?? 0, safe: each.safe };
    why.ariaPressed = "true";
    timeline.go(pause.at);
  };
  return entry(choose, stepOf.get(each.number), seconds(each.ms), each.found);
}

function list() {
  fill(entries, lists[$("input[name=list]:checked").value]());
  markEntry();
}

const markEntry = () => mark(entries, $(`[data-at="${timeline.at}"]`, entries));

/** @param {Mines.Verdicts} verdicts */
function judge({ outcome, won, loss, titles, moves, pauses }) {
  for (const move of moves) {
    Object.assign(move, { at: stepOf.get(move.number), title: titles[move.verdict], tone: TONES[move.verdict] });
    steps[move.at - 1].move = move;
  }
  const risks = moves.filter((move) => move.risk > 0);
  const alive = chart.draw(risks);
  const chance = alive > 0 && alive < 0.001 ? "<0.1" : Math.floor(1000 * alive + 1e-6) / 10;
  $("#survival").textContent = t("Line: the chance of surviving them, {n}% in all", { n: chance });
  Object.assign($("#outcome"), { textContent: outcome, hidden: false });
  $("#outcome").classList.add(won ? "good" : loss === "mistake" ? "bad" : "info");
  const count = (verdict) =>
    element(
      "div",
      { class: TONES[verdict] },
      element("dt", {}, titles[verdict]),
      element("dd", {}, moves.filter((move) => move.verdict === verdict).length),
    );
  $("#counts").replaceChildren(...Object.keys(TONES).slice(1).map(count));
  Object.assign(lists, {
    guesses: () => risks.map(moveEntry),
    pauses: () => pauses.map(pauseEntry),
    moves: () => moves.map(moveEntry),
  });
  $("#lists").hidden = why.disabled = odds.disabled = false;
  $("button#next-guess").disabled = !risks.length;
  $("button#next-guess").onclick = () => timeline.go((risks.find(({ at }) => at > timeline.at) ?? risks[0]).at);
  list();
  speed.name(moves);
  show();
}

function showSide() {
  $(".desk").dataset.side = side();
  speed.note = null;
  show();
}

/** A key for a button of the other side goes over to it. */
function press(button) {
  if (!button.offsetParent && !button.disabled) $("input[name=side]:not(:checked)").click();
  button.click();
}

/** A cell leads to the move that first changed it. */
function visit(_, { row, column }) {
  const index = steps.findIndex(({ changes }) => changes.some(([r, c]) => r === row && c === column));
  if (index >= 0) timeline.go(index + 1);
}

for (const button of [why, odds]) {
  button.onclick = () => {
    button.ariaPressed = String(!isOn(button));
    timeline.go(timeline.at);
  };
}
$("#path").onclick = () => {
  $("#path").ariaPressed = String(!isOn($("#path")));
  if (!timeline.playing) show();
};
$("#sides").onchange = showSide;
$("#back").onclick = () => timeline.go(timeline.at - 1);
$("#forward").onclick = () => timeline.go(timeline.at + 1);
$("#watch").onclick = () => (timeline.playing ? timeline.go(timeline.at) : timeline.play());
$("#speed").onchange = () => (timeline.speed = Number($("select#speed").value));
$("#lists").onchange = list;
$("#again").addEventListener("answered", ({ detail }) => (detail.redirect = $("#again").dataset.then));
scrubber.oninput = () => timeline.go(Number(scrubber.value));
// Keys after a click belong to the timeline. Tab still leads into the board.
board.grid.addEventListener("mousedown", (event) => event.preventDefault());

const letters = { " ": $("#watch"), w: why, o: odds, g: $("button#next-guess"), p: $("#path") };
const keys = Object.fromEntries(
  Object.entries(letters).map(([key, button]) => [key, ({ target }) => (key === " " && board.placeOf(target)) || press(button)]),
);
shortcuts(keys);
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  const at = { ArrowLeft: timeline.at - 1, ArrowRight: timeline.at + 1, Home: 0, End: Infinity }[key];
  if (target === scrubber && keys[key]) keys[key](event);
  else if (at !== undefined && !target.matches("input, select")) timeline.go(at);
  else return;
  event.preventDefault();
});

$(".desk").dataset.side = side();
setUp(visit, 13)();
const linked = location.hash && stepOf.get(Number(location.hash.slice(1)));
timeline.go(linked || steps.length);
const verdicts = await ask("verdicts/");
if (verdicts) judge(verdicts);
