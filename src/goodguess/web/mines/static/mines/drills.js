// Pattern drills: a round of positions against the clock. The server deals and judges each.

import { $, element, prefersStillness } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { refresh, workOff } from "./backlog.js";
import { ask, board, overlay, seconds, setUp, teach } from "./study.js";

const ROUND = 10;
// How long a right answer stays on show.
const GLANCE_MS = 700;
// No position comes sooner than this after a click, so that a double click cannot answer it.
const DOUBLE_CLICK_MS = 350;

const fit = setUp(move, 1.25);
const choice = $("select#pattern");
/** @type {{ right: boolean, ms: number }[]} */
let answers = [];
/** The position that waits for an answer. @type {(Mines.Drill & { since: number }) | null} */
let drill = null;
let round = new AbortController();
let listing = new AbortController();

function show(task, tone, ...buttons) {
  Object.assign($("#task"), { textContent: task, className: tone });
  for (const name of ["start", "next", "give-up", "stop"]) $(`#${name}`).hidden = !buttons.includes(name);
}

function tick() {
  if (!drill) return;
  $("#clock").textContent = seconds(performance.now() - drill.since, 1);
  requestAnimationFrame(tick);
}

function start() {
  round.abort();
  round = new AbortController();
  answers = [];
  next();
}

async function next(wait = DOUBLE_CLICK_MS) {
  const { signal } = round;
  const dealing = answers.length < ROUND && ask("next/", { pattern: choice.value }, { signal });
  const [dealt] = await Promise.all([dealing, new Promise((done) => setTimeout(done, wait))]);
  if (signal.aborted || drill) return;
  if (answers.length === ROUND) return finish();
  if (dealt) present(/** @type {Mines.Drill} */ (dealt));
  else if (answers.length) show(t("Pattern drills"), "", "next", "stop");
}

/** @param {Mines.Drill} dealt */
function present(dealt) {
  $("#drill").classList.add("running");
  overlay.highlight();
  board.draw(dealt.rows);
  fit();
  $("#round").textContent = t("{n} of {total}", { n: answers.length + 1, total: ROUND });
  $("#total").textContent = t("Mines in all: {n}", { n: dealt.mines });
  $("#lesson").replaceChildren();
  show(t("Find a safe cell"), "", "give-up", "stop");
  board.cellAt({ row: board.height >> 1, column: board.width >> 1 }).focus({ preventScroll: true });
  $("#drill").scrollIntoView({ block: "nearest" });
  drill = { ...dealt, since: performance.now() };
  tick();
}

async function reply(place) {
  if (!drill) return;
  const [asked, { signal }] = [drill, round];
  const ms = Math.round(performance.now() - asked.since);
  drill = null;
  /** @type {(Mines.Lesson & { right: boolean, title: string }) | null} */
  const answer = await ask("answer/", { id: asked.id, ms, ...place }, { signal });
  if (!answer) {
    if (!signal.aborted) drill = asked;
    return tick();
  }
  answers.push({ right: answer.right, ms });
  $("#clock").textContent = seconds(ms, 1);
  if (answer.right) {
    show(t("Right: {name}", { name: answer.title }), "good", "stop");
    overlay.highlight({ ...answer.marks, open: [[place.row, place.column]] });
    return next(GLANCE_MS);
  }
  board.draw(asked.rows); // The player's own flags would confuse the lesson.
  const name = answer.title;
  show(place ? t("Not certainly safe. Look for: {name}", { name }) : name, place ? "bad" : "", "next", "stop");
  teach(answer, place ? [[place.row, place.column]] : []);
  $("#next").focus({ preventScroll: true });
  $("#now").scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
}

function finish() {
  round.abort();
  drill = null;
  $("#drill").classList.remove("running");
  const times = answers.filter(({ right }) => right).map(({ ms }) => ms);
  const figure = (name, ms) => element("div", {}, element("dt", {}, name), element("dd", {}, seconds(ms)));
  const mean = times.reduce((sum, ms) => sum + ms, 0) / times.length;
  const figures = times.length ? [figure(t("Mean time"), mean), figure(t("Fastest"), Math.min(...times))] : [];
  $("#lesson").replaceChildren(element("dl", { class: "figures" }, figures));
  const score = t("{n} of {total} right", { n: times.length, total: answers.length });
  show(answers.length ? score : t("Ten positions, against the clock"), "", "start");
  $("#start").focus();
  listing.abort();
  listing = new AbortController();
  refresh(listing.signal);
}

function move(action, place) {
  if (drill?.rows[place.row][place.column] !== ".") return;
  const closed = board.symbolAt(place) === ".";
  if (action === "flag") board.show(place.row, place.column, closed ? "F" : ".");
  else if (closed && action !== "chord") reply(place);
}

// A double click must not reach the button that has just taken the first one's place.
const once = (act) => (event) => event.detail > 1 || act();
$("#start").onclick = once(start);
$("#next").onclick = once(next);
$("#give-up").onclick = once(reply);
$("#stop").onclick = once(finish);
choice.onchange = () => history.replaceState(null, "", choice.value ? `?${new URLSearchParams({ pattern: choice.value })}` : "./");
workOff(listing.signal);
