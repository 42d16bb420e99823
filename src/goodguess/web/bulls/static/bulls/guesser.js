// The page where the frog guesses: stores each reply, then asks the frog what it makes of them.

import { post } from "../shared/api.js";
import { $, element, icon, pageData } from "../shared/dom.js";
import { insist, promptly } from "../shared/retrying.js";
import { t, tn } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { drawCode } from "./code.js";
import { box, entered, fill, focusCount, form } from "./reply-form.js";

const SLOT = "\0"; // Keeps the code's place in a translated sentence.

/** @type {Bulls.FrogGame} */
let game = pageData("state");
/** Null while the frog thinks. @type {Bulls.Thought | null} */
let thought = null;
/** The index of the turn that is being corrected. @type {number | null} */
let editing = null;
/** @type {Bulls.Told | null} */
let told = null;
let thinking, sending;

const shown = () => ({ id: game.id, revision: game.revision });
const refuse = (words) => ($("#refusal").textContent = words);
const stuck = () => thought?.remaining === 0;
const won = () => thought?.remaining === 1 && !thought.guess;

/** @param {Bulls.Turn} turn @param {number} index */
function row(turn, index) {
  const right = told?.right[index];
  const suspect = !told && thought?.suspects.includes(index);
  const tone = right ? "bad" : suspect ? "warn" : turn.bulls === game.length ? "good" : false;
  const label = t("Correct reply {n}", { n: index + 1 });
  return element(
    "li",
    { class: tone, "aria-current": index === editing && "true" },
    drawCode(turn.guess, game.pegs),
    element("b", {}, turn.reply),
    element(
      "button",
      { class: "button quiet square", "aria-label": label, title: label, onclick: () => edit(index) },
      icon("edit"),
    ),
    right && element("small", {}, t("Should have been {reply}", { reply: right })),
    suspect && element("small", {}, t("May be wrong")),
  );
}

function speak() {
  const [before, after] = t("Is it {guess}?", { guess: SLOT }).split(SLOT);
  const words = thought?.guess
    ? [before, drawCode(thought.guess, game.pegs), after]
    : [thought?.words ?? t("Let me think…")];
  $("#speech").replaceChildren(...words);
  $("#pond").dataset.mood = !thought ? "thinking" : stuck() ? "sorry" : won() ? "jumping" : "waiting";
}

function draw() {
  const correcting = editing !== null;
  form.hidden = !correcting && (stuck() || won());
  $("#tell").hidden = correcting || !stuck();
  $("#again").hidden = correcting || !won();
  $("#remove").hidden = $("#cancel").hidden = !correcting;
  $("#right").hidden = correcting;
  $("#answer-title").textContent = editing !== null
    ? t("Correct reply {n}", { n: editing + 1 })
    : t("Answer my guess, or type over it with one of your own.");
  $("#slips").textContent = told?.words.join(" ") ?? "";
  $("#rescore").hidden = !told;
  $("#start").hidden = game.turns.length > 0;
  $("#replies").replaceChildren(...game.turns.map(row));
  $("#why").textContent = thought?.guess ? thought.words : "";
  $("#remaining").hidden = !thought?.guess;
  $("#remaining").textContent = tn("{n} secret fits", "{n} secrets fit", thought?.remaining ?? 0);
  if (game.turns.length && !won()) $("#rules").dataset.confirm = t("Leave this game and start another?");
  else delete $("#rules").dataset.confirm;
}

/** Puts the keyboard where the next thing to do is. */
function moveFocus() {
  if (!form.hidden) focusCount("bulls");
  else $(stuck() ? "#secret" : "#again").focus({ preventScroll: true });
}

function edit(index) {
  editing = index;
  fill(game.turns[index] ?? { guess: thought?.guess });
  refuse("");
  draw();
  moveFocus();
  if (index !== null) form.scrollIntoView({ block: "nearest" });
}

async function ponder() {
  thinking?.abort();
  const { signal } = (thinking = new AbortController());
  $("#retry").hidden = true;
  try {
    /** @type {Bulls.Thought | (Bulls.FrogGame & { behind: true }) | null} */
    const answer = await askEngine("think/", shown(), { place: $("#bubble"), signal });
    if (!answer) return;
    if (answer.behind) return show(answer);
    thought = answer;
  } catch (error) {
    $("#retry").hidden = false;
    return refuse(error.message);
  }
  if (editing === null && !box.value && document.activeElement !== box) {
    // A reply chosen before the guess was known cannot be meant for it.
    fill({ guess: thought.guess });
    if (form.contains(document.activeElement)) focusCount("bulls");
  }
  speak();
  draw();
  if (form.hidden) moveFocus();
}

/** @param {Bulls.FrogGame} next */
function show(next) {
  if (next.id !== game.id) return location.reload();
  game = next;
  thought = told = null;
  speak();
  edit(null);
  if (next.behind) refuse(t("The game moved on in another tab. This is how it stands now."));
  ponder();
}

/**
 * One request at a time, so that a double click gives one reply.
 * @param {string} action @param {object} fields @param {(answer: Bulls.FrogGame & Bulls.Told) => void} then
 */
async function send(action, fields, then = show) {
  if (sending) return;
  sending = true;
  refuse("");
  try {
    const body = { ...shown(), ...fields };
    /** @type {Bulls.FrogGame & Bulls.Told} */
    const answer = await insist(() => post(`${action}/`, body, promptly()));
    (answer.behind ? show : then)(answer);
  } catch (error) {
    refuse(error.message);
    if (!form.hidden) focusCount("bulls");
  }
  sending = false;
}

function reply(counts) {
  if (!box.value && !thought) return;
  send("reply", { ...entered(), ...counts, index: editing ?? game.turns.length });
}

// The second click of a double click would land on the next turn, or on a button that has just come.
$("main").addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  reply();
});
form.addEventListener("keydown", ({ key }) => key === "Escape" && edit(null));
$("#tell").addEventListener("submit", (event) => {
  event.preventDefault();
  const secret = $("input#secret").value;
  send("tell", { secret }, (answer) => {
    told = { ...answer, secret };
    draw();
    $("#rescore").focus();
  });
});
$("#right").addEventListener("click", () => reply({ bulls: game.length, cows: 0 }));
$("#remove").addEventListener("click", () => send("remove", { index: editing }));
$("#cancel").addEventListener("click", () => edit(null));
$("#rescore").addEventListener("click", () => send("rescore", { secret: told?.secret }));
$("#retry").addEventListener("click", () => show({ ...game, behind: false }));
show(game);
