// The game page: joins the board, the dials and the menu to the server.
//
// The other modules of this page import what they need from here.

import { post } from "../shared/api.js";
import { $, $$, element, pageData, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { explain } from "../shared/retrying.js";
import { t, tn } from "../shared/text.js";
import { Board } from "./board.js";
import { showCount } from "./counter.js";
import { Courier, gameUrl } from "./courier.js";
import { listen } from "./input.js";
import { onSettings, settings } from "./settings.js";
import { aboutMove, aboutNeighbours } from "./speech.js";
import { Stopwatch } from "./stopwatch.js";
import { celebrate } from "./win.js";
import { followZoom } from "./zoom.js";

const LEAST_ROOM_PX = 290;
const PATIENCE_MS = 40;
const SLOW_DEAL_MS = 1000;

const [page, well, smiley, flagSwitch, panels] = ["main", ".well", ".smiley", "#flagging", "#panels"].map((each) => $(each));
export const board = new Board($(".board"));
export const courier = new Courier(pageData("game-data"), { answered, unreachable, refused });
const stopwatch = new Stopwatch({
  second: (n) => showCount($("#timer"), n, t("Seconds played: {n}", { n })),
  slept: pause,
});
const awaited = [];
const postponed = [];
const subscribers = [];
let zoomedPx = 0;
let pausedMs = 0;

export const isOver = () => ["won", "lost"].includes(courier.game.state);
const isCutOff = () => board.grid.ariaDisabled === "true";
const isPaused = () => page.classList.contains("paused");
const canMove = () => !isCutOff() && !isPaused() && (!isOver() || courier.restarting);

function say(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/** Calls `hear(game, answer, moves)` now, and after each answer is drawn. A whole board has `answer.rows`. */
export function subscribe(hear) {
  subscribers.push(hear);
  hear(courier.game, courier.game, []);
}

/** Shows a whole game that the server gave some other way. */
export function switchTo(game) {
  courier.switchTo(game);
  showPaused(false);
  stopwatch.set(game);
  answered(game, []);
}

export function move(action, place) {
  if (!canMove()) return;
  const opens = action === "open" || action === "click";
  if (opens) stopwatch.start();
  courier.move({ action: action === "flag" && settings().marks ? "mark" : action, ...place, ms: stopwatch.fullMs });
  if (!opens) return;
  // The cell stays down until its answer comes.
  const cell = board.cellAt(place);
  awaited.push(cell);
  onAnswer(() => cell.classList.add("awaited"));
}

// What a release changes is drawn together with the answer, if that is quick. A frame of its own
// would make the answer wait for the frame after.
function onAnswer(callback) {
  if (courier.idle) return callback();
  postponed.push(callback);
  setTimeout(catchUp, PATIENCE_MS);
}

function catchUp() {
  for (const callback of postponed.splice(0)) callback();
}

export function restart(field = courier.game.field) {
  if (isCutOff()) return;
  showPaused(false);
  stopwatch.set({ ms: 0 });
  courier.start(field);
}

function pause() {
  if (isPaused() || courier.restarting || courier.game.state !== "playing") return;
  stopwatch.stop();
  showPaused(true);
  showProgress();
  // If this is lost, only the timer shown is out: the full time follows from the start.
  post(gameUrl(courier.game, "pause"), { ms: stopwatch.ms }, { keepalive: true }).catch(() => {});
}

function togglePause() {
  if (!isPaused()) return pause();
  showPaused(false);
  showProgress();
}

function showPaused(paused) {
  if (paused === isPaused()) return;
  page.classList.toggle("paused", paused);
  $("#pause").ariaPressed = $("#tools").inert = paused;
  $("#resume").hidden = !paused;
  (paused ? $("#resume") : board.cellAt(board.cursor)).focus({ preventScroll: true });
}

function answered(answer, moves) {
  const wasWon = smiley.dataset.state === "won";
  showTrouble(null);
  if (answer.overtaken) {
    toast(t("Minesweeper was played in another tab. This is the game as it stands now."), "warn");
    if (!courier.restarting) stopwatch.set(answer);
  } else if (smiley.dataset.state === "ready" && moves.length && answer.state === "playing" && courier.idle) {
    // Waiting for the first cells to show is not playing.
    if (stopwatch.ms > SLOW_DEAL_MS) stopwatch.set({ ms: answer.ms });
  }
  if (answer.rows) showGame();
  else for (const change of answer.changes) board.show(...change);
  showProgress();
  if (answer.changes && moves.length) say($("#commentary"), aboutMove(board, moves.at(-1), answer.changes));
  if (answer.win?.rank && !answer.overtaken && !wasWon && !courier.restarting) celebrate(courier.game);
  for (const hear of subscribers) hear(courier.game, answer, moves);
}

function unreachable(error) {
  stopwatch.stop();
  showTrouble(error);
}

function refused(error) {
  showTrouble(null);
  showProgress();
  toast(error.message, "bad");
}

function showTrouble(error) {
  explain($("#trouble"), error, t("Your moves are kept, and the game goes on once they are saved."));
  board.grid.ariaDisabled = error ? "true" : null;
}

function showGame() {
  const { field, rows } = courier.game;
  if (field.width !== board.width || field.height !== board.height) zoomedPx = 0;
  board.draw(rows);
  say($("#level"), field.title);
  say($("#size"), field.size);
  for (const item of $$("[data-level]")) item.ariaCurrent = item.dataset.level === field.level ? "true" : null;
  fit();
}

function showProgress() {
  catchUp();
  const { field, state, win } = courier.game;
  if (!courier.restarting) followTime(state);
  $("#pause").ariaDisabled = state !== "playing";
  const left = field.mines - board.flags;
  showCount($("#mines-left"), left, t("Mines left: {n}", { n: left }));
  smiley.dataset.state = state;
  $("#verdict").className = `verdict ${{ won: "good", lost: "bad" }[state] ?? ""}`;
  say($("#verdict"), verdict(state, win));
  if (courier.idle) for (const cell of awaited.splice(0)) cell.classList.remove("awaited");
}

function followTime(state) {
  if (state !== "playing") {
    showPaused(false);
    if (isOver() || courier.idle) stopwatch.set(courier.game);
    if (!isOver()) pausedMs = 0;
  } else if (document.hidden) pause();
  else if (!isPaused() && !isCutOff()) {
    stopwatch.start();
    pausedMs = stopwatch.pausedMs;
  }
}

function verdict(state, win) {
  if (state === "ready") return courier.game.invitation;
  if (state === "lost") return t("That was a mine. Press the face to try again.");
  if (isPaused()) return t("Paused. The records count the full time, pauses included.");
  const n = Math.round(pausedMs / 1000);
  if (state === "playing") return n ? tn("Pauses add {n} second to your time.", "Pauses add {n} seconds to your time.", n) : "";
  return n ? t("Cleared in {seconds} seconds, pauses included.", win) : t("Cleared in {seconds} seconds.", win);
}

/** Answers a screen reader, even with the same words as last time. */
function tell(words) {
  if (!isPaused()) $("#commentary").replaceChildren(element("span", {}, words));
}

function zoomTo(px) {
  zoomedPx = px;
  fit();
}

/** Gives the board what the window has left once everything else on the page has its share. */
function fit() {
  const rim = well.getBoundingClientRect().left - $(".cabinet").getBoundingClientRect().left + well.clientLeft;
  const { paddingLeft, paddingRight } = getComputedStyle(page);
  const width = page.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 2 * rim;
  const panelsBelow = getComputedStyle(panels).position === "absolute" ? 0 : panels.offsetHeight;
  const onPhone = getComputedStyle($("main > nav")).order !== "0";
  const footer = onPhone ? $(".help").offsetHeight + $("main > nav").offsetHeight : $(".help[open] > div")?.offsetHeight;
  const extras = panelsBelow + (footer ?? 0);
  const rest = document.body.offsetHeight - extras - well.offsetHeight + 2 * well.clientTop;
  const height = Math.max(document.documentElement.clientHeight - rest - 1, LEAST_ROOM_PX);
  well.style.setProperty("--room", `${height}px`);
  board.fit(width, height, zoomedPx || settings().cell);
}

listen(board, {
  move,
  onAnswer,
  canMove,
  flagging: () => flagSwitch.ariaPressed === "true",
  leftChords: () => settings().chords,
  pressing: (down) => smiley.classList.toggle("pressing", down),
});

followZoom(board, well, zoomTo);
onSettings(() => zoomTo(0));

shortcuts({
  F2: () => restart(),
  p: togglePause,
  Pause: togglePause,
  a: () => tell(aboutNeighbours(board, board.cursor)),
  s: () => tell(`${$("#mines-left").ariaLabel}. ${$("#timer").ariaLabel}.`),
});
for (const button of $$("#pause, #resume")) button.addEventListener("click", togglePause);
for (const button of $$("[data-restart]")) button.addEventListener("click", () => restart());
for (const button of $$("[data-width]")) button.addEventListener("click", () => restart({ ...button.dataset }));
// The menu closes on a choice, and the keyboard must not be left inside it.
$(".menu > div").addEventListener("click", () => $(".menu > summary").focus());
flagSwitch.addEventListener("click", () => (flagSwitch.ariaPressed = flagSwitch.ariaPressed !== "true"));

$("#custom form").addEventListener("answered", (event) => {
  event.preventDefault();
  $("#custom").close();
  switchTo(event.detail);
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) pause();
  else if (!isOver()) courier.check();
});

addEventListener("pagehide", () => courier.keep(stopwatch.ms));
addEventListener("resize", fit);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(panels);

stopwatch.set({ ...courier.game, ms: courier.recover() || courier.game.ms });
showGame();
showProgress();
