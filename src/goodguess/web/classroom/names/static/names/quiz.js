// The name quiz: sends the teacher's moves, and paces what the server answers.
//
// The phases are ready → flashing → asking → ready, until "ended" or "lacking" (too few photos).
// During "waiting" keys and clicks do nothing.

import { post } from "../shared/api.js";
import { $, pageData, shortcuts } from "../shared/dom.js";
import { confirmed, toast } from "../shared/prompts.js";
import { complain, deliver } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { flash } from "../classroom/flashing.js";
import { showLog, showPanel } from "./quiz-log.js";
import * as stage from "./quiz-stage.js";

const WARNING_MS = 1200;
const LAST_ANSWER_MS = 1800;

const { moves, settings } = $("#quiz").dataset;
/** @type {Quiz.State} */
let state = pageData("quiz-state");
let stopFlashing = () => {};

const phase = () => $("#quiz").dataset.phase;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const send = async (move, body) => (state = await deliver(`${moves}${move}/`, body));

/** Whatever was clicked last has the focus, and would swallow the next Space. */
const focusGame = () => $(phase() === "ended" ? "#again" : "#go").focus({ preventScroll: true });

function enter(next) {
  $("#quiz").dataset.phase = next;
  if (next !== "waiting") stage.showControls(next, $("input#skip").checked);
}

function restingPhase() {
  if (state.outcome) return "ended";
  if (state.lacking) return "lacking";
  return state.question && !state.question.verdict ? "asking" : "ready";
}

function showFigures() {
  stage.showScore(state);
  showPanel(state.log.find((row) => row.current));
  showLog(state.log);
}

async function show() {
  const next = restingPhase();
  if (next === "ended") stage.showEnding(state);
  else if (next === "lacking") stage.showLacking(state);
  else await stage.showQuestion(state, pick);
  showFigures();
  enter(next);
}

/** Plays one move at a time. In an outage it is sent again and again: the server counts it once. */
async function play(move) {
  const before = phase();
  if (before === "waiting") return;
  enter("waiting");
  try {
    await move();
    await show();
  } catch (error) {
    complain(error);
    const unchanged = ["asking", "ended", "lacking"].includes(before) && before === restingPhase();
    if (!unchanged) stage.showIdle(state);
    enter(unchanged ? before : "ready");
  }
}

function startFlashing() {
  const names = state.log.filter((row) => row.pictured).map((row) => row.name);
  stage.showFlashing();
  showPanel();
  stopFlashing = flash($("#flashing"), [...new Set(names)]);
  enter("flashing");
}

async function draw() {
  await send("ask").finally(stopFlashing);
  if (restingPhase() !== "asking" || !state.question?.passedOver) return;
  showPanel();
  stage.showPassedOver(state.question.passedOver);
  await pause(WARNING_MS);
}

function pick(slot) {
  if (phase() !== "asking") return;
  const question = state.question?.id;
  play(async () => {
    await send("answer", { question, slot });
    if (state.question?.id !== question) {
      if (!state.withdrawn) toast(t("That question was already closed in another tab."));
      return;
    }
    if (state.question?.verdict?.picked !== slot) toast(t("That question was already closed in another tab."));
    focusGame();
    if (!state.outcome) return;
    await stage.showQuestion(state, pick);
    showFigures();
    await pause(LAST_ANSWER_MS);
  });
}

async function startAgain() {
  await play(() => send("again", { game: state.game }).finally(stopFlashing));
  focusGame();
}

function go() {
  if (phase() === "ended") startAgain();
  else if (phase() === "ready" && !$("input#skip").checked) startFlashing();
  else if (phase() === "ready" || phase() === "flashing") play(draw);
}

/** Asks first, then changes the figures and leaves the stage as it is. */
async function clear(move, question, verb, done) {
  if (!(await confirmed(question, verb))) return;
  try {
    /** @type {Quiz.State} */
    const { log } = await post(`${moves}${move}/`);
    state.log = log;
    showLog(log);
    if (phase() !== "flashing") showPanel(log.find((row) => row.current));
    toast(done);
    focusGame();
  } catch (error) {
    complain(error);
  }
}

const remember = (setting) => deliver(settings, setting).catch(complain);

$("#go").addEventListener("click", go);
$("#again").addEventListener("click", go);
shortcuts({ " ": go, 1: () => pick(1), 2: () => pick(2), 3: () => pick(3) });

$("#give-up").addEventListener("click", async () => {
  const question = t("Start a new game? The score goes back to 0, and P is kept.");
  if (state.outcome || (await confirmed(question, t("Start over")))) startAgain();
});

$("#reset-log").addEventListener("click", () =>
  clear(
    "reset-log",
    t("Set this class's calls, right and wrong back to 0? P and the score are kept."),
    t("Reset the log"),
    t("The log is reset. P is kept."),
  ),
);

$("#forget").addEventListener("click", () =>
  clear(
    "forget",
    t("Forget P for everyone in this class? They count as never asked, in their other classes too. This cannot be undone."),
    t("Forget P"),
    t("P is forgotten."),
  ),
);

$("input#skip").addEventListener("change", () => {
  remember({ skip_flashing: $("input#skip").checked });
  enter(phase());
});

$("#log summary").addEventListener("click", () => remember({ show_log: !$("details#log").open }));

// After a click with the mouse, Space belongs to the game again, not to the setting.
$("#aside").addEventListener("click", ({ detail, target }) => {
  if (detail && target.closest("label, summary")) setTimeout(focusGame);
});

play(() => {});
