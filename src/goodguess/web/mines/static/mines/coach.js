// The coach on the game page: a hint in steps, the heat map, and a sentence after a loss.

import { $, $$, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { isNumber } from "./board.js";
import { gameUrl } from "./courier.js";
import { board, courier, isPaused, subscribe } from "./game.js";
import { legend, Overlay } from "./overlay.js";

const overlay = new Overlay(board);
const [panel, next, oddsSwitch, loss] = [$("#hint"), $("#next-hint"), $("#odds"), $("#loss")];

// Aborted when a cell opens or the game changes, since every answer is about one position.
let position = new AbortController();
/** @type {Partial<Mines.Game>} */
let seen = {};
/** @type {Mines.Remark[]} */
let steps = [];
let shown = 0;
let hintedKey;
let estimated = false;
/** @type {AbortController | null} */
let askingHint = null;
let askingOdds = false;

const isPlaying = () => courier.game.state === "playing";
const oddsAreOn = () => oddsSwitch.ariaPressed === "true";
/** @param {string} what @param {Element} place @param {object} [body] @returns {Promise<Mines.Coaching | null>} */
const ask = (what, place, body) => askEngine(gameUrl(courier.game, what), body, { place, signal: position.signal });

function point(marks, place) {
  overlay.highlight(marks);
  $(".key", place).replaceChildren(legend(marks));
  const [row, column] = (marks.open ?? marks.guess ?? marks.numbers ?? marks.look)?.[0] ?? [];
  // Only a field that scrolls is moved: the page stays where it is, under the pointer.
  const [cell, well] = [board.cellAt({ row, column }), board.grid.parentElement];
  if (!cell || !well || place === loss) return;
  const [inner, outer] = [cell, well].map((each) => each.getBoundingClientRect());
  well.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
}

/** The warning gives way to the game's own marks, which come with the next move. */
function showNote() {
  const { key, marks } = courier.game;
  const words = key === hintedKey ? t("Hinted: out of the records.") : t("Using these keeps a game out of the records.");
  const note = estimated ? t("Hinted. Odds marked ~ are estimates.") : marks.length ? "" : words;
  if ($("#coach-note").textContent !== note) $("#coach-note").textContent = note;
}

function showStep() {
  const step = steps[shown];
  const idle = isPlaying() ? t("Ask whenever you are stuck.") : t("Hints begin once a game is under way.");
  $(".words", panel).textContent = step?.words ?? idle;
  $("h2", panel).textContent = step ? [t("Where to look"), t("The argument"), t("The move")][shown] : t("Hint");
  next.textContent = step ? [t("Show why"), t("Show the move"), t("Start the hint again")][shown] : t("Give me a hint");
  point(step?.marks ?? {}, panel);
}

async function hint() {
  if (panel.hidden) {
    panel.hidden = false;
    // Under the board it may be off the screen. By then the board has made room for it.
    requestAnimationFrame(() => requestAnimationFrame(() => panel.scrollIntoView({ block: "nearest" })));
  }
  if (steps.length) shown = (shown + 1) % steps.length;
  else if (!isPlaying()) return;
  else {
    if (askingHint === position) return;
    askingHint = position;
    const answer = await ask("hint", $(".progress", panel)).catch(complain);
    askingHint = null;
    if (!answer?.steps.length) return;
    [steps, shown, hintedKey] = [answer.steps, 0, courier.game.key];
    showNote();
  }
  if (!panel.hidden) showStep();
}

/** The last step speaks of a flag on its cell, so it is asked for again when that flag comes or goes. @param {Mines.Update} answer */
async function followFlag({ changes }) {
  const { open, guess } = steps.at(-1)?.marks ?? {};
  const [row, column] = (open ?? guess)?.[0] ?? [];
  if (!changes?.some((change) => change[0] === row && change[1] === column)) return;
  const answer = await ask("hint", $(".progress", panel)).catch(complain);
  if (!steps.length || answer?.steps.length !== steps.length) return;
  steps = answer.steps;
  showStep();
}

function closeHint() {
  if (panel.contains(document.activeElement)) $("#ask-hint").focus();
  panel.hidden = true;
  if (!steps.length) return;
  steps = [];
  showStep();
}

/** One request at a time, however fast the clicks come: a stale answer is dropped and asked again. */
async function refreshOdds() {
  if (askingOdds) return;
  askingOdds = true;
  try {
    let answer;
    while (!answer && oddsAreOn() && isPlaying()) answer = await ask("odds", $("#odds-progress"));
    if (!answer?.odds) return;
    hintedKey = courier.game.key;
    if (oddsAreOn()) overlay.heat(answer.odds, answer.exact);
    estimated = oddsAreOn() && !answer.exact;
    showNote();
  } catch (error) {
    complain(error);
    if (oddsAreOn()) switchOdds();
  } finally {
    askingOdds = false;
  }
}

function switchOdds() {
  oddsSwitch.ariaPressed = String(!oddsAreOn());
  if (oddsAreOn()) return refreshOdds();
  overlay.heat();
  estimated = false;
  showNote();
  if (askingOdds && askingHint !== position) moveOn();
}

async function explainLoss(asked) {
  const { signal } = position;
  $("#why").hidden = true;
  const answer = await ask("loss", $(".progress", loss), { asked }).catch((error) => asked && complain(error));
  if (signal.aborted) return;
  $("#why").hidden = Boolean(answer?.words);
  if (!answer?.words) return;
  $(".words", loss).textContent = answer.words;
  for (const link of $$("a[data-to]", loss)) Object.assign(link, { href: answer[link.dataset.to], hidden: false });
  if (asked) $("a[data-to]", loss).focus({ preventScroll: true });
  point(answer.marks, loss);
}

function clearLoss() {
  for (const part of $$("a[data-to], button", loss)) part.hidden = true;
  for (const part of $$(".words, .key", loss)) part.replaceChildren();
}

function complain(error) {
  toast(error.message, "bad");
}

function moveOn() {
  position.abort();
  position = new AbortController();
}

subscribe((game, answer) => {
  const turned = game.key !== seen.key || game.state !== seen.state;
  if (turned) estimated = false;
  showNote();
  // A flag changes nothing that the coach goes by, so a hint outlasts it.
  if (!turned && !answer.rows && !answer.changes?.some(([, , symbol]) => isNumber(symbol))) return followFlag(answer);
  seen = game;
  moveOn();
  if (turned || steps.length) {
    steps = [];
    showStep();
  }
  if (turned && ["won", "lost"].includes(game.state)) closeHint();
  if (turned || answer.rows) {
    overlay.heat();
    clearLoss();
    if (game.state === "lost") explainLoss(false);
  }
  // After the frame that shows the move.
  if (oddsAreOn()) requestAnimationFrame(() => setTimeout(refreshOdds));
});

for (const button of [$("#ask-hint"), next]) button.addEventListener("click", hint);
$("#close-hint").addEventListener("click", closeHint);
$("#why").addEventListener("click", () => explainLoss(true));
oddsSwitch.addEventListener("click", switchOdds);
// A pause hides what the coach shows, so asking would cost the record and give nothing.
shortcuts({ h: () => isPaused() || hint(), o: () => isPaused() || switchOdds() });
