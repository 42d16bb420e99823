// The game page: joins the board, the dials and the menu to the server.
//
// The other modules of this page import what they need from here.

import { post } from "../shared/api.js";
import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { explain } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { Board } from "./board.js";
import { Courier, gameUrl } from "./courier.js";
import { listen } from "./input.js";
import { aboutDials, comment, reply, showLevel, showMinesLeft, showSeconds, showVerdict } from "./readouts.js";
import { settings } from "./settings.js";
import { drawFitted, keepFitted } from "./sizing.js";
import { aboutMove, aboutNeighbours } from "./speech.js";
import { Stopwatch } from "./stopwatch.js";
import { celebrate } from "./win.js";

const PATIENCE_MS = 40;
const SLOW_DEAL_MS = 1000;

const [page, smiley, flagSwitch] = [$("main"), $(".smiley"), $("#flagging")];
export const board = new Board($(".board"));
export const courier = new Courier(pageData("game-data"), { answered, unreachable, refused });
const stopwatch = new Stopwatch({ second: showSeconds, slept: pause });
const awaited = [];
const postponed = [];
/** @type {Mines.Subscriber[]} */
const subscribers = [];
let pausedMs = 0;
/** The clock of the game that goes on if a new one is refused. @type {Mines.Times | null} */
let interrupted = null;

export const isOver = () => ["won", "lost"].includes(courier.game.state);
const isCutOff = () => board.grid.ariaDisabled === "true";
export const isPaused = () => page.classList.contains("paused");
const canMove = () => !isCutOff() && !isPaused() && (!isOver() || courier.restarting);

/**
 * Calls `hear(game, answer, moves)` now, and after each answer is drawn. A whole board has `answer.rows`.
 * @param {Mines.Subscriber} hear
 */
export function subscribe(hear) {
  subscribers.push(hear);
  hear(courier.game, courier.game, []);
}

/** Shows a whole game that the server gave some other way. @param {Mines.Game} game */
export function switchTo(game) {
  courier.switchTo(game);
  showPaused(false);
  stopwatch.set(game);
  answered(game, []);
}

/** @param {string} action @param {Mines.Place} place */
function move(action, place) {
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

/** @param {object} field */
export function restart(field = courier.game.chosen) {
  if (isCutOff()) return;
  showPaused(false);
  interrupted ??= stopwatch.times;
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
  $("#pause").ariaPressed = String(paused);
  $("#tools").inert = paused;
  $("#resume").hidden = !paused;
  (paused ? $("#resume") : board.cellAt(board.cursor)).focus({ preventScroll: true });
}

/** @param {Mines.Update} answer @param {Mines.Move[]} moves */
function answered(answer, moves) {
  const wasWon = smiley.dataset.state === "won";
  if (!courier.restarting) interrupted = null;
  showTrouble(null);
  if (answer.overtaken) {
    toast(t("Minesweeper was played in another tab. This is the game as it stands now."), "warn");
    if (!courier.restarting) stopwatch.set(answer);
  } else if (smiley.dataset.state === "ready" && moves.length && answer.state === "playing" && courier.idle) {
    // Waiting for the first cells to show is not playing.
    if (stopwatch.ms > SLOW_DEAL_MS) stopwatch.set({ ms: answer.ms });
  }
  if (answer.rows) showGame();
  else for (const change of answer.changes ?? []) board.show(...change);
  showProgress();
  if (answer.changes && moves.length) comment(aboutMove(board, moves[moves.length - 1], answer.changes));
  if (answer.win?.rank && !answer.overtaken && !wasWon && !courier.restarting) celebrate(courier.game);
  for (const hear of subscribers) hear(courier.game, answer, moves);
}

function unreachable(error) {
  stopwatch.stop();
  showTrouble(error);
}

function refused(error) {
  if (interrupted) stopwatch.set(interrupted);
  interrupted = null;
  showTrouble(null);
  showProgress();
  toast(error.message, "bad");
}

function showTrouble(error) {
  explain($("#trouble"), error, t("Your moves are kept, and the game goes on once they are saved."));
  board.grid.ariaDisabled = error ? "true" : null;
}

function showGame() {
  showLevel(courier.game.field);
  drawFitted(board, courier.game.rows);
}

function showProgress() {
  catchUp();
  const { field, state } = courier.game;
  if (!courier.restarting) followTime(state);
  $("#pause").ariaDisabled = String(state !== "playing");
  showMinesLeft(field.mines - board.flags);
  smiley.dataset.state = state;
  showVerdict(courier.game, isPaused(), pausedMs);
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

function tell(words) {
  if (!isPaused()) reply(words);
}

listen(board, {
  move,
  onAnswer,
  canMove,
  flagging: () => flagSwitch.ariaPressed === "true",
  leftChords: () => settings().chords,
  pressing: (down) => smiley.classList.toggle("pressing", down),
});

keepFitted(board);

shortcuts({
  F2: () => restart(),
  p: togglePause,
  Pause: togglePause,
  a: () => tell(aboutNeighbours(board, board.cursor)),
  s: () => tell(aboutDials()),
});
for (const button of $$("#pause, #resume")) button.addEventListener("click", togglePause);
for (const button of $$("[data-restart]")) button.addEventListener("click", () => restart());
for (const button of $$("[data-width]")) button.addEventListener("click", () => restart({ ...button.dataset }));
// The menu closes on a choice, and the keyboard must not be left inside it.
$(".menu > div").addEventListener("click", () => $(".menu > summary").focus());
flagSwitch.addEventListener("click", () => (flagSwitch.ariaPressed = String(flagSwitch.ariaPressed !== "true")));

$("#custom form").addEventListener("answered", (event) => {
  event.preventDefault();
  $("dialog#custom").close();
  switchTo(event.detail);
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) pause();
  else if (!isOver()) courier.check();
});

addEventListener("pagehide", () => courier.keep(stopwatch.ms));

stopwatch.set({ ...courier.game, ms: courier.recover() || courier.game.ms });
showGame();
showProgress();
