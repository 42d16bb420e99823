// The review page. The timeline works at once, and verdicts join it when the engine has answered.

import { $, $$, element, pageData, shortcuts } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { RiskChart } from "./risk_chart.js";
import { ask, board, overlay, reveal, setUp, teach } from "./study.js";
import { Timeline } from "./timeline.js";

const TONES = { first: "", safe: "good", "forced guess": "info", "needless guess": "warn", "certain mine": "bad" };

const [scrubber, entries, why, odds] = [$("input#scrubber"), $("#entries"), $("button#why"), $("button#odds")];
const seconds = (ms) => t("{seconds} s", { seconds: (ms / 1000).toFixed(2) });
const tick = (ms) => ($("#clock").textContent = seconds(ms));
const timeline = new Timeline(board, pageData("timeline"), { changed: show, tick });
const { steps } = timeline;
const chart = new RiskChart($("svg#chart"), steps.length, (at) => timeline.go(at));
const stepOf = new Map(steps.map((step, index) => [step.number, index + 1]));
const lists = {};
/** The one that was chosen from the list, while its move is shown. @type {{ at: number, safe: Mines.Cell } | null} */
let pause = null;
let asking = new AbortController();

const isOn = (button) => button.ariaPressed === "true";
const place = ([row, column]) => t("row {row}, column {column}", { row: row + 1, column: column + 1 });
const badge = (move) => element("span", { class: `badge ${move.tone}` }, move.title);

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
  ];
}

function show() {
  const { at, step, playing } = timeline;
  if (pause?.at !== at) pause = null;
  const judged = step?.move && step.move.verdict !== "first";
  const studying = judged && !playing && (isOn(why) || isOn(odds));
  asking.abort();
  overlay.heat();
  timeline.draw(studying ? at - 1 : at);
  overlay.highlight({ played: step?.opened.length ? step.opened : step && [step.cell] });
  if (step) reveal(step.cell);
  tick(step?.ms ?? 0);
  chart.point(at);
  $("#move").ariaLive = playing ? "off" : "polite";
  $("#move").replaceChildren(...heading(step));
  $("#lesson").replaceChildren();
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

function entry(choose, at, ...parts) {
  const button = element("button", { "data-at": at, onclick: choose }, parts.map((part) => element("span", {}, part)));
  return element("li", {}, button);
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
  const items = lists[$("input[name=list]:checked").value]();
  entries.replaceChildren(...(items.length ? items : [element("li", { class: "soft" }, t("None in this game."))]));
  markEntry();
}

function markEntry() {
  $("[aria-current]", entries)?.removeAttribute("aria-current");
  const current = $(`[data-at="${timeline.at}"]`, entries);
  if (!current) return;
  current.ariaCurrent = "step";
  const top = current.offsetTop - entries.scrollTop;
  if (top < 0 || top > entries.clientHeight - current.offsetHeight) entries.scrollTop += top - entries.clientHeight / 2;
}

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
  show();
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
$("#back").onclick = () => timeline.go(timeline.at - 1);
$("#forward").onclick = () => timeline.go(timeline.at + 1);
$("#watch").onclick = () => (timeline.playing ? timeline.go(timeline.at) : timeline.play());
$("#speed").onchange = () => (timeline.speed = Number($("select#speed").value));
$("#lists").onchange = list;
$("#again").addEventListener("answered", ({ detail }) => (detail.redirect = $("#again").dataset.then));
scrubber.oninput = () => timeline.go(Number(scrubber.value));
// Keys after a click belong to the timeline. Tab still leads into the board.
board.grid.addEventListener("mousedown", (event) => event.preventDefault());

const letters = { " ": $("#watch"), w: why, o: odds, g: $("button#next-guess") };
const keys = Object.fromEntries(
  Object.entries(letters).map(([key, button]) => [key, ({ target }) => (key === " " && board.placeOf(target)) || button.click()]),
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

setUp(visit, 13)();
const linked = location.hash && stepOf.get(Number(location.hash.slice(1)));
timeline.go(linked || steps.length);
const verdicts = await ask("verdicts/");
if (verdicts) judge(verdicts);
