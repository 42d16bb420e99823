// The game page: joins the board, the dials and the menu to the server.
//
// The other modules of this page import what they need from here.

import { post } from "../shared/api.js";
import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t, tn } from "../shared/text.js";
import { Board, isNumber } from "./board.js";
import { showCount } from "./counter.js";
import { Courier, gameUrl } from "./courier.js";
import { listen } from "./input.js";
import { Stopwatch } from "./stopwatch.js";
import { celebrate } from "./win.js";

const LEAST_ROOM_PX = 290;
const PATIENCE_MS = 40;

const [page, well, smiley, flagSwitch, panels] = ["main", ".well", ".smiley", "#flagging", "#panels"].map((each) => $(each));
export const board = new Board($(".board"));
export const courier = new Courier(pageData("game-data"), { answered, unreachable, refused });
const stopwatch = new Stopwatch((n) => showCount($("#timer"), n, t("Seconds played: {n}", { n })));
const awaited = [];
const postponed = [];
const subscribers = [];

export const isOver = () => ["won", "lost"].includes(courier.game.state);
const isCutOff = () => board.grid.ariaDisabled === "true";
const canMove = () => !isCutOff() && (!isOver() || courier.restarting);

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
  stopwatch.stop(game.ms);
  answered(game, []);
}

export function move(action, place) {
  if (!canMove()) return;
  if (action === "open") stopwatch.start();
  courier.move({ action, ...place, ms: stopwatch.ms });
  if (action !== "open") return;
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
  stopwatch.stop(0);
  courier.start(field);
}

function answered(answer, moves) {
  const wasWon = smiley.dataset.state === "won";
  showTrouble("");
  if (answer.overtaken) {
    toast(t("Minesweeper was played in another tab. This is the game as it stands now."), "warn");
    if (!courier.restarting) stopwatch.stop(answer.ms);
  }
  if (answer.rows) showGame();
  else for (const change of answer.changes) board.show(...change);
  showProgress();
  if (answer.changes && moves.length) comment(moves.at(-1), answer.changes);
  if (answer.win?.rank && !answer.overtaken && !wasWon && !courier.restarting) celebrate(courier.game);
  for (const hear of subscribers) hear(courier.game, answer, moves);
}

function unreachable(error) {
  stopwatch.stop();
  showTrouble(`${error.message} ${t("Your moves are kept, and the game goes on when it is back.")}`);
}

function refused(error) {
  showTrouble("");
  showProgress();
  toast(error.message, "bad");
}

function showTrouble(words) {
  say($("#trouble"), words);
  board.grid.ariaDisabled = words ? "true" : null;
}

function showGame() {
  const { field, rows } = courier.game;
  board.draw(rows);
  say($("#level"), field.title);
  say($("#size"), field.size);
  for (const item of $$("[data-level]")) item.ariaCurrent = item.dataset.level === field.level ? "true" : null;
  fit();
}

function showProgress() {
  catchUp();
  const { field, state, ms, win } = courier.game;
  const left = field.mines - board.flags;
  showCount($("#mines-left"), left, t("Mines left: {n}", { n: left }));
  smiley.dataset.state = state;
  $("#verdict").className = `verdict ${{ won: "good", lost: "bad" }[state] ?? ""}`;
  say($("#verdict"), verdict(state, win));
  if (courier.idle) for (const cell of awaited.splice(0)) cell.classList.remove("awaited");
  if (courier.restarting) return;
  if (state === "playing" && !document.hidden) stopwatch.start();
  else if (isOver() || (state === "ready" && courier.idle)) stopwatch.stop(ms);
}

function verdict(state, win) {
  if (state === "ready") return courier.game.invitation;
  if (state === "lost") return t("That was a mine. Press the face to try again.");
  return state === "won" ? t("Cleared in {seconds} seconds.", win) : "";
}

/** Tells a screen reader what a move did. */
function comment(place, changes) {
  const opened = changes.filter(([, , symbol]) => isNumber(symbol)).length;
  const region = opened > 1 ? tn("{n} cell opened.", "{n} cells opened.", opened) : "";
  say($("#commentary"), `${region} ${board.cellAt(place).ariaLabel}`);
}

/** Gives the board what the window has left once everything else on the page has its share. */
function fit() {
  const rim = well.getBoundingClientRect().left - $(".cabinet").getBoundingClientRect().left + well.clientLeft;
  const { paddingLeft, paddingRight } = getComputedStyle(page);
  const width = page.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 2 * rim;
  const panelsBelow = getComputedStyle(panels).position === "absolute" ? 0 : panels.offsetHeight;
  const extras = panelsBelow + ($(".help[open] > div")?.offsetHeight ?? 0);
  const rest = document.body.offsetHeight - extras - well.offsetHeight + 2 * well.clientTop;
  const height = Math.max(document.documentElement.clientHeight - rest - 1, LEAST_ROOM_PX);
  well.style.setProperty("--room", `${height}px`);
  board.fit(width, height);
}

listen(board, {
  move,
  onAnswer,
  canMove,
  flagging: () => flagSwitch.ariaPressed === "true",
  pressing: (down) => smiley.classList.toggle("pressing", down),
});

shortcuts({ F2: () => restart() });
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

// The timer stands still while the board cannot be seen.
document.addEventListener("visibilitychange", () => {
  if (isOver()) return;
  if (!document.hidden) {
    if (!isCutOff()) showProgress();
    return courier.check();
  }
  stopwatch.stop();
  // If this is lost, the timer goes on from the last move.
  post(gameUrl(courier.game, "pause"), { ms: stopwatch.ms }, { keepalive: true }).catch(() => {});
});

addEventListener("pagehide", () => courier.keep(stopwatch.ms));
addEventListener("resize", fit);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(panels);

stopwatch.stop(Math.max(courier.game.ms, courier.recover()));
showGame();
showProgress();
