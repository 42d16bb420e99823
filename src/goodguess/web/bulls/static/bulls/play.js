// The game page: sends what is typed, in order, and draws what the server answers.

import { Refused } from "../shared/api.js";
import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { confirmed } from "../shared/prompts.js";
import { explain, insist } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { drawCode, drawTile, sayTurn } from "./code.js";
import { chancesLeft, drawHistory } from "./history.js";
import { connectKeypad } from "./keypad.js";
import { connectCopy } from "./result.js";

const MOODS = { won: "jumping", lost: "sorry", "given up": "sorry" };
const CARRIED = "bulls.note";
const READING_MS = 3000;

const box = $("input#guess");
/** @type {string[]} */
const waiting = []; // Guesses that have been entered and not yet answered.
/** @type {Bulls.Game} */
let game = pageData("state");
let errands = Promise.resolve();
/** The last refusal, with its guess, until there has been time to read it. @type {{ words: string, until: number } | null} */
let unread = null;
let fading;

/** A daily number or a challenge is one game, with no next. @param {Bulls.Game} shown */
const standsApart = (shown) => shown.daily || shown.challenge;

/** Requests go one at a time, so that each knows the answer to the one before. */
function inTurn(errand, alert) {
  errands = errands.then(errand).catch((error) => {
    if (!(error instanceof Refused)) return reportError(error);
    (alert ?? $("#refusal")).textContent = error.message;
  });
}

/**
 * Asks until the server answers. It recognises a request that it has already carried out.
 * @param {string} action @param {object} fields
 */
function ask(action, fields = {}) {
  const body = () => ({ id: game.id, seen: game.turns.length, ...fields });
  const kept = () => (waiting.length ? t("What you did is kept, and will be saved as soon as it can be.") : "");
  // Only the sly frog ever waits for the engine.
  const request = () => /** @type {Promise<Bulls.Game>} */ (askEngine(`${action}/`, body(), { place: $("#remarks") }));
  return insist(request, {
    tell: (error) => explain($("#note"), error, kept()),
    atStake: kept,
  });
}

function drawFrog() {
  const busy = box.value || waiting.length;
  $("#pond").dataset.mood = MOODS[game.outcome] ?? (busy ? "thinking" : "waiting");
}

/** The easy game's keypad shows what is known of each digit. */
function drawKeys() {
  for (const key of $$(".keypad button:not(.erase)")) {
    const colour = game.known[key.value];
    // A key is left alone until it changes, since a press on a part that is replaced is no click.
    if (key.dataset.colour === (colour ?? "")) continue;
    key.dataset.colour = colour ?? "";
    key.replaceChildren(colour ? drawTile(key.value, colour, game.pegs) : drawCode(key.value, game.pegs));
  }
}

function draw(seen = game.turns.length) {
  const over = Boolean(game.outcome);
  $("#prompt").hidden = $("#entry").hidden = over;
  $("#ending").hidden = $("#over").hidden = !over;
  $("#cheer").hidden = game.outcome !== "won";
  $("#prompt").textContent = game.prompt;
  $("#ending").textContent = game.ending;
  $("#revealed").hidden = !(over && game.pegs);
  $("#revealed").replaceChildren(drawCode(game.secret ?? "", game.pegs));
  if (standsApart(game)) $("#result").textContent = game.result;
  if (game.challenge) $("#give-up").hidden = over || !game.turns.length;
  if (game.easy) drawKeys();
  // The box can hold only digits, so the pegs that they stand for appear in the next row.
  drawHistory(game, game.pegs && !over ? [...waiting, box.value] : waiting, seen);
  drawFrog();
}

const kind = ({ length, symbols, repeats, pegs, sly, easy, daily, challenge }) =>
  [length, symbols, repeats, pegs, sly, easy, daily, challenge].join();

/** The bare address is always ready for a guess, so a game that is over needs its own to reload. */
const address = (shown) => (shown.outcome || standsApart(shown) ? `?game=${shown.id}` : location.pathname);

/** @param {Bulls.Game} next */
function show(next) {
  history.replaceState(null, "", address(next));
  // The keypad and the explanations come with the page.
  if (kind(next) !== kind(game)) {
    if (next.behind) sessionStorage.setItem(CARRIED, next.note);
    return location.reload();
  }
  const before = game;
  game = next;
  const last = game.turns.at(-1);
  $("#note").textContent = game.note;
  $("#spoken").textContent = last ? `${sayTurn(last, game.pegs)}. ${game.easy ? "" : chancesLeft(game)}` : "";
  draw(game.id === before.id ? before.turns.length : 0);
  if (game.easy && last) $(".controls").scrollIntoView({ block: "nearest" });
  // Other modules start from pageData("state"), and hear of each later state here.
  document.dispatchEvent(new CustomEvent("bulls:state", { detail: game }));
  if (game.outcome && !before.outcome) {
    waiting.length = 0;
    refuse("");
    // Not the button itself: one Enter too many would sweep the ending away.
    $("#over").focus({ preventScroll: true });
    if (game.easy) $(".bubble").scrollIntoView({ block: "nearest" });
  }
}

function refuse(reason) {
  clearTimeout(fading);
  unread = null;
  $("#refusal").textContent = reason;
  box.ariaInvalid = reason ? "true" : null;
  // The easy game's history can outgrow the window.
  if (reason && game.easy) $("#refusal").scrollIntoView({ block: "nearest" });
}

/** Someone who types on without looking must still learn that a guess was not played. */
function retireRefusal() {
  const left = unread ? unread.until - performance.now() : 0;
  if (!unread || left <= 0) return refuse("");
  $("#refusal").textContent = unread.words;
  box.ariaInvalid = null;
  clearTimeout(fading);
  fading = setTimeout(() => refuse(""), left);
}

/** Puts a guess that was not played back in the box, unless the next is being typed there. */
function handBack(text) {
  if (box.value) return false;
  box.value = text;
  // Selected, so that the keys of someone who has not stopped typing are not added to it.
  box.select();
  return true;
}

async function sendGuess() {
  if (!waiting.length) return;
  const [guess] = waiting;
  try {
    const answer = await ask("guess", { guess });
    const unplayed = waiting.splice(0, answer.behind ? waiting.length : 1);
    if (answer.behind) {
      handBack(guess);
      answer.note += ` ${t("Not played: {guesses}", { guesses: unplayed.join(t(", ")) })}`;
    }
    show(answer);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    waiting.shift();
    $("#note").textContent = "";
    refuse(handBack(guess) || !guess ? error.message : `${guess}: ${error.message}`);
    if (guess) unread = { words: `${guess}: ${error.message}`, until: performance.now() + READING_MS };
    draw();
  }
}

const agreesToGiveUp = () => confirmed(t("Give up this game and see the answer?"), t("Give up"));

async function giveUp() {
  if (!game.outcome && (await agreesToGiveUp())) show(await ask("give-up"));
}

/** `variant` holds the fields of another kind of game. */
async function newGame(variant) {
  if (game.turns.length && !game.outcome && !(await agreesToGiveUp())) return;
  const next = await ask("new", variant);
  box.value = "";
  refuse("");
  $("dialog#own-rules").close();
  show(next);
  box.focus({ preventScroll: true });
}

async function catchUp() {
  if (game.outcome) return;
  const latest = await ask("look");
  const position = ({ id, turns, outcome, prompt }) => `${id} ${turns.length} ${outcome} ${prompt}`;
  // A guess entered meanwhile was made on what the page showed, and must be sent as such.
  if (!waiting.length && position(latest) !== position(game)) show(latest);
}

$("#entry").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!box.value && waiting.length) return;
  waiting.push(box.value);
  box.value = "";
  retireRefusal();
  draw();
  inTurn(sendGuess);
});

// The second click of a double click would ask again about the game that the first one started.
for (const button of $$("#new-game, #again")) {
  button.addEventListener("click", ({ detail }) => detail > 1 || inTurn(newGame));
}
for (const form of $$("form[data-variant]")) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const variant = Object.fromEntries(new FormData(form));
    inTurn(() => newGame(variant), $("[role=alert]", form));
  });
}
$("#give-up")?.addEventListener("click", ({ detail }) => detail > 1 || inTurn(giveUp));
if (!standsApart(game)) $("dialog#own-rules").addEventListener("close", () => $("#own-rules form").reset());
shortcuts({ n: () => game.outcome && !standsApart(game) && inTurn(newGame) });
box.addEventListener("input", () => (game.pegs ? draw() : drawFrog()));
addEventListener("focus", () => inTurn(catchUp));
connectKeypad($(".keypad"), box);
if (standsApart(game)) connectCopy($("#copy-result"), $("#result"));
$("#note").textContent = sessionStorage.getItem(CARRIED);
sessionStorage.removeItem(CARRIED);
draw();
