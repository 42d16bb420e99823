// The duel's page: sends secrets and guesses in order, and asks for the frog's when it is its turn.

import { Refused } from "../shared/api.js";
import { $, pageData, shortcuts } from "../shared/dom.js";
import { askEngine } from "../shared/engines.js";
import { confirmed } from "../shared/prompts.js";
import { explain, insist } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { sayCode, sayTurn } from "./code.js";
import { drawRounds, drawSides } from "./duel-sides.js";
import { connectKeypad } from "./keypad.js";

// Long enough to read one's own reply before the frog's guess arrives.
const PAUSE_MS = 500;

const secretBox = $("input#secret");
const guessBox = $("input#guess");
/** @type {Bulls.Duel} */
let duel = pageData("state");
let errands = Promise.resolve();
let waiting = 0;
// A refusal drops whatever was entered behind it, which would now be played by the wrong side.
let refusals = 0;

/** Requests go one at a time, so that each knows the answer to the one before. @param {() => unknown} errand */
function inTurn(errand) {
  const before = refusals;
  waiting += 1;
  errands = errands
    .then(async () => {
      if (refusals !== before) return;
      await errand();
      await letFrogGuess();
    })
    .catch((error) => {
      refusals += 1;
      if (error instanceof Refused) $("#refusal").textContent = error.message;
      else reportError(error);
    })
    .finally(() => {
      waiting -= 1;
    });
}

/**
 * Asks until the server answers. It recognises a request that it has already carried out.
 * @template [T=Bulls.Duel]
 * @param {string} action @param {object} fields
 * @returns {Promise<T>}
 */
function ask(action, fields = {}) {
  const body = { id: duel.id, seen: duel.seen, ...fields };
  const request = () => /** @type {Promise<T>} */ (askEngine(`${action}/`, body, { place: $("#remarks") }));
  return insist(request, { tell: (error) => explain($("#note"), error), atStake: () => action === "guess" });
}

async function letFrogGuess() {
  while (duel.frogsTurn) {
    const [next] = await Promise.all([ask("frog"), new Promise((resume) => setTimeout(resume, PAUSE_MS))]);
    show(next, true);
  }
}

function draw() {
  const { stage, sides } = duel;
  $("#hiding").hidden = stage !== "hiding";
  $("#entry").hidden = stage !== "guessing";
  $("#over").hidden = stage !== "over";
  $("#resign").hidden = stage !== "guessing";
  $("#next").hidden = duel.ended;
  $("#rematch").hidden = !duel.ended;
  $("#reveal").hidden = sides.every(({ secret }) => secret) || sides.every(({ found }) => found);
  const review = duel.rounds.at(-1)?.review ?? "";
  Object.assign($("#review"), { href: review, hidden: !review });
  $("#prompt").textContent = duel.prompt;
  $("#progress").textContent = duel.progress;
  $("#pond").dataset.mood = duel.mood;
  drawSides(duel, guessBox.value);
  drawRounds(duel);
}

function focusStage() {
  // Not the button itself at the end: one Enter too many would sweep the result away.
  const place = { hiding: secretBox, guessing: guessBox, over: $("#over") }[duel.stage];
  place.focus({ preventScroll: true });
}

/** @param {Bulls.Duel} next */
function show(next, afterOwnTurn = false) {
  const before = duel;
  duel = next;
  if (next.behind) refusals += 1;
  $("#note").textContent = next.note ?? "";
  const news = next.sides.flatMap(({ name, turns }, index) =>
    turns.slice(before.sides[index].turns.length).map((turn) => `${name}: ${sayTurn(turn, next.pegs)}.`),
  );
  // The frog answers so soon that its words must follow the player's reply, not replace it.
  if (!afterOwnTurn) $("#spoken").replaceChildren();
  $("#spoken").append([...news, next.frogsTurn ? "" : next.prompt, ""].join(" "));
  const changed = next.stage !== before.stage || next.id !== before.id;
  if (changed) secretBox.value = guessBox.value = "";
  draw();
  if (changed || next.stage === "hiding") focusStage();
  $(".controls > :not([hidden])").scrollIntoView({ block: "nearest" });
}

/** @param {object} fields */
function hide(fields) {
  // A second press must not choose the other side's secret.
  if (waiting) return;
  secretBox.value = $("#refusal").textContent = "";
  inTurn(async () => show(await ask("hide", fields)));
}

/** @param {string} guess */
async function sendGuess(guess) {
  if (duel.stage !== "guessing") return;
  // After an error, the frog may still owe its guess.
  await letFrogGuess();
  try {
    if (duel.stage === "guessing") show(await ask("guess", { guess }));
  } catch (error) {
    if (!guessBox.value) {
      guessBox.value = guess;
      guessBox.select();
    }
    throw error;
  }
}

async function resign() {
  const name = duel.sides[duel.mover].name;
  const question = duel.frog ? t("Give up this round?") : t("Does {name} give up this round?", { name });
  if (duel.stage === "guessing" && (await confirmed(question, t("Give up")))) show(await ask("resign"));
}

async function reveal() {
  /** @type {{ secrets: string[] }} */
  const { secrets } = await ask("reveal");
  duel.sides = duel.sides.map((side, index) => ({ ...side, secret: secrets[index] }));
  $("#spoken").textContent = duel.sides.map(({ name, secret }) => `${name}: ${sayCode(secret, duel.pegs)}.`).join(" ");
  draw();
  focusStage();
}

const nextRound = () => duel.stage === "over" && !duel.ended && inTurn(async () => show(await ask("next")));

$("#hiding").addEventListener("submit", (event) => {
  event.preventDefault();
  if (secretBox.value) hide({ secret: secretBox.value });
});
$("#entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const guess = guessBox.value;
  if (!guess) return;
  guessBox.value = $("#refusal").textContent = "";
  inTurn(() => sendGuess(guess));
});

/** The second click of a double click would land on the next player's turn. @param {string} selector @param {() => unknown} act */
const onClick = (selector, act) => $(selector).addEventListener("click", ({ detail }) => detail > 1 || act());
onClick("#at-random", () => hide({ at_random: true }));
onClick("#resign", () => inTurn(resign));
onClick("#reveal", () => inTurn(reveal));
onClick("#next", nextRound);
shortcuts({ n: nextRound });
guessBox.addEventListener("input", () => duel.pegs && drawSides(duel, guessBox.value));
connectKeypad($("#hiding .keypad"), secretBox);
connectKeypad($("#entry .keypad"), guessBox);
history.replaceState(null, "", `?match=${duel.match}`);
draw();
focusStage();
if (duel.frogsTurn) inTurn(letFrogGuess);
