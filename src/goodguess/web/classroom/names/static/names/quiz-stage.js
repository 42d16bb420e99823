// Draws the quiz's stage, and says each change once to screen readers.

import { $, $$, element, icon } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { face } from "../classroom/face.js";

const SLOTS = [1, 2, 3];
const LONG_NAME = 24;

let photosOf = null;

const say = (...sentences) => ($("#spoken").textContent = sentences.filter(Boolean).join(" "));

function showPart(id) {
  for (const part of ["play", "ending", "lacking"]) $(`#${part}`).hidden = part !== id;
  $("#score").hidden = $("#aside").hidden = id === "lacking";
}

function showPrompt(name, detail, kind = "") {
  showPart("play");
  $("#flashing").hidden = kind !== "flashing";
  $("#name").className = kind === "flashing" ? "unseen" : kind;
  $("#name").classList.toggle("long", name.length > LONG_NAME);
  $("#name").textContent = name;
  $("#number").textContent = detail;
}

function showLine(words = "", tone = "", symbol = "") {
  $("#line").className = `notice ${tone}`;
  $("#line").replaceChildren(...[symbol && icon(symbol), words].filter(Boolean));
}

const frame = (slot, picture) =>
  element("span", { class: "quiz-frame" }, picture, element("kbd", {}, slot));

function showBacks() {
  photosOf = null;
  const back = () => element("span", { class: "face quiz-back" }, icon("question"));
  $("#choices").replaceChildren(
    ...SLOTS.map((slot) =>
      element("div", { class: "quiz-choice", "aria-hidden": "true" }, frame(slot, back())),
    ),
  );
}

/** Waits for all three, so that they appear together. */
async function showPhotos(question, pick) {
  const photos = question.photos.map((url) => face(url));
  await Promise.all(photos.map((photo) => photo.decode())).catch(() => {
    throw new Error(t("The photos could not be loaded. Try again."));
  });
  photosOf = question.id;
  $("#choices").replaceChildren(
    ...SLOTS.map((slot) =>
      element(
        "button",
        { class: "quiz-choice", "aria-label": t("Photo {slot}", { slot }), onclick: () => pick(slot) },
        frame(slot, photos[slot - 1]),
        element("span", { class: "quiz-caption" }),
      ),
    ),
  );
}

function showVerdict({ name, verdict }) {
  const labels = $$("#choices button").map((choice, index) => {
    const slot = index + 1;
    const student = verdict.students[index];
    const good = slot === (verdict.right ? verdict.picked : verdict.answer);
    const bad = slot === verdict.picked && !good;
    choice.classList.toggle("good", good);
    choice.classList.toggle("bad", bad);
    choice.ariaDisabled = "true";
    choice.ariaLabel = t("Photo {slot} is {name}.", { slot, name: student.name });
    $(".quiz-caption", choice).replaceChildren(
      element("b", { title: student.name }, student.name),
      element("small", { class: "private" }, student.number),
    );
    if (good || bad) $("kbd", choice).replaceChildren(icon(good ? "check" : "close"));
    return choice.ariaLabel;
  });
  const picked = verdict.students[verdict.picked - 1].name;
  const words = verdict.right
    ? t("Right! That is {name}.", { name })
    : t("No, that is {picked}. {name} is photo {slot}.", { picked, name, slot: verdict.answer });
  showLine(words, verdict.right ? "good" : "bad", verdict.right ? "check" : "close");
  say(words, ...labels);
}

/** @param {Quiz.State} state */
export function showIdle({ goal, withdrawn }) {
  const rules = t("{goal} right passes the game; {goal} wrong fails it.", { goal });
  showPrompt(t("Who is who?"), rules);
  showBacks();
  if (withdrawn) showLine(t("The class has changed, so the last question does not count."), "info");
  else showLine(t("A name comes up. Pick the photo that goes with it."));
  say($("#line").textContent);
}

export function showFlashing() {
  showPrompt(t("Drawing a name…"), "", "flashing");
  showBacks();
  showLine();
  say(t("Drawing a name…"));
}

/** @param {Quiz.Student} student */
export function showPassedOver({ name, number }) {
  const words = t("{name} has had three calls this round. Drawing again…", { name });
  showPrompt(name, number, "passed-over");
  showBacks();
  showLine(words, "warn", "warning");
  say(words);
}

/** @param {Quiz.State} state @param {(slot: number) => void} pick */
export async function showQuestion(state, pick) {
  const { question, round } = state;
  if (!question) return showIdle(state);
  if (photosOf !== question.id) await showPhotos(question, pick);
  showPrompt(question.name, question.number);
  if (question.verdict) return showVerdict(question);
  if (question.passedOver) {
    const words = t("{name} has had three calls this round, so we drew again.", question.passedOver);
    showLine(words, "warn", "warning");
  } else if (question.startsRound) {
    const words = t("Everyone has had three calls. Round {round} begins, and the score is kept.", { round });
    showLine(words, "info", "again");
  } else showLine();
  say($("#line").textContent, t("Which photo is {name}?", question), question.number);
}

/** @param {string} phase @param {boolean} skipping */
export function showControls(phase, skipping) {
  const key = (words) => element("kbd", { "aria-hidden": "true" }, words);
  const faces = {
    ready: [icon("play"), skipping ? t("Draw a name") : t("Start"), key(t("Space"))],
    flashing: [icon("stop"), t("Stop"), key(t("Space"))],
    asking: [t("Pick a photo"), ...SLOTS.map(key)],
  };
  if (!faces[phase]) return;
  $("#go").replaceChildren(...faces[phase]);
  $("#go").ariaDisabled = String(phase === "asking");
}

/** @param {Quiz.State} state */
export function showScore(state) {
  for (const side of ["right", "wrong"]) {
    $(`#${side}`).textContent = state[side];
    const pips = $(`#${side}-pips`);
    while (pips.children.length < state.goal) pips.append(element("i"));
    $$("i", pips).forEach((pip, index) => pip.classList.toggle("on", index < state[side]));
  }
  $("#round").textContent = t("Round {round}", state);
  $("button#give-up").disabled = !state.right && !state.wrong;
}

function endingWords({ outcome, right, wrong }) {
  if (outcome === "failed") {
    return [
      t("Not this time"),
      t("{wrong} wrong, {right} right. Names take time to grow: look these over and try again.", { right, wrong }),
    ];
  }
  if (!wrong) return [t("A perfect game!"), t("{right} right, and not one face missed.", { right })];
  return [t("You passed!"), t("{right} right, {wrong} wrong. You are getting to know this class.", { right, wrong })];
}

/** @param {Quiz.State} state */
export function showEnding(state) {
  showPart("ending");
  $("#ending").dataset.outcome = state.outcome;
  [$("#ending-title").textContent, $("#ending-words").textContent] = endingWords(state);
  $("#missed").hidden = !state.missed.length;
  $("#missed-faces").replaceChildren(
    ...state.missed.map(({ name, number, photo, times }) =>
      element(
        "li",
        {},
        face(photo),
        element("b", {}, name),
        element("small", { class: "private" }, number),
        times > 1 && element("small", { class: "badge bad" }, tn("{n} miss", "{n} misses", times)),
      ),
    ),
  );
  say();
  $("#ending-title").focus({ preventScroll: true });
}

/** @param {Quiz.State} state */
export function showLacking({ lacking }) {
  showPart("lacking");
  $("#what-to-add").textContent = lacking;
  say(lacking);
}
