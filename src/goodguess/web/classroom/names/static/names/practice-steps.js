// The screens of a sitting: one for each kind of step.

import { element } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { hearButton } from "../portraits/hear.js";

const box = (name, ...children) => element("div", { class: name }, ...children);
const key = (name) => element("kbd", { "aria-hidden": "true" }, name);

/**
 * A button with its key on it. The one for Enter is the screen's main one.
 * @param {string} name @param {Child} words @param {() => unknown} onclick @param {Attributes} attributes
 */
export function keyed(name, words, onclick, attributes = {}) {
  const main = name === "Enter";
  const usual = { class: main ? "button primary large" : "button large", "data-focus": main };
  return element("button", { ...usual, "aria-keyshortcuts": name, onclick, ...attributes }, words, key(name));
}

function unnamed(url, alt = t("The face to name")) {
  const photo = face(url);
  photo.alt = alt;
  return photo;
}

/** @param {Practice.Person} person @param {"h2" | "h3"} tag */
const about = ({ name, preferred, pronunciation, hook, voice }, tag = "h2") =>
  element(
    "div",
    { class: "practice-about" },
    element(tag, { "data-say": true }, name),
    preferred ? element("p", { "data-say": true }, t("Goes by {preferred}", { preferred })) : null,
    pronunciation ? element("p", { class: "soft", "data-say": true }, pronunciation) : null,
    hearButton(voice),
    hook ? element("p", { class: "practice-hook private" }, hook) : null,
  );

const beside = (photo, ...children) => box("practice-beside", photo, box("practice-side", ...children));
const question = (words) => element("h2", { tabindex: -1, "data-focus": true }, words);

const meet = ({ person }, play) =>
  beside(
    face(person.photo),
    element("p", { class: "badge info", "data-say": true }, t("A new face")),
    about(person),
    keyed("Enter", t("Got it"), () => play("meet")),
  );

function photo({ name, photos }, play) {
  const choices = photos.map((url, index) =>
    keyed(`${index + 1}`, unnamed(url, t("Face {slot}", { slot: index + 1 })), () => play("pick", { slot: index + 1 }), {
      class: "practice-photo",
    }),
  );
  return box("practice-middle", question(t("Which photo is {name}?", { name })), box("practice-photos", choices));
}

function name({ photo, names }, play) {
  const choices = names.map((words, index) => keyed(`${index + 1}`, words, () => play("pick", { slot: index + 1 })));
  return beside(unnamed(photo), question(t("Pick the name")), box("practice-options", choices));
}

// Someone who answers aloud on a phone has no use for its keyboard springing up.
let typing = !matchMedia("(pointer: coarse)").matches;

function recall({ photo }, play) {
  const input = element("input", {
    "aria-labelledby": "ask",
    "aria-describedby": "how",
    "data-focus": typing,
    oninput: () => (typing = true),
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    maxlength: 200,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    play(input.value.trim() ? "type" : "reveal", { name: input.value });
  };
  return beside(
    unnamed(photo),
    element("h2", { id: "ask" }, t("What is their name?")),
    element(
      "form",
      { class: "practice-options", onsubmit },
      box("practice-typing", input, element("button", { class: "button primary" }, t("Check the name"))),
      element("p", { class: "notice warn", role: "alert" }),
      element("button", { class: "button", type: "button", onclick: () => play("reveal") }, t("Show the name")),
      element("p", { class: "soft small", id: "how" }, t("Type it, or say it aloud and press Enter to see it.")),
    ),
  );
}

const grade = ({ person }, play) =>
  beside(
    face(person.photo),
    about(person),
    element(
      "div",
      { class: "practice-options", role: "group", "aria-label": t("Did you know it?"), tabindex: -1, "data-focus": true },
      keyed("1", t("I missed it"), () => play("grade", { knew: false })),
      keyed("2", t("I knew it"), () => play("grade", { knew: true })),
    ),
  );

function verdict({ right, typed, person, other, twins }, play) {
  const onward = keyed("Enter", t("Carry on"), () => play("next"));
  const line = (tone, words) => element("p", { class: `notice ${tone}`, "data-say": true }, words);
  if (!other) {
    const words = right ? t("Near enough. You typed “{typed}”.", { typed }) : t("Not quite. This is:");
    return beside(face(person.photo), line(right ? "good" : "bad", words), about(person), onward);
  }
  const side = (who, tone, words) =>
    box(tone, element("p", { class: `badge ${tone}`, "data-say": true }, words), face(who.photo), about(who, "h3"));
  const toggle = () => play("twins", { one: person.id, other: other.id, twins: !twins });
  return box(
    "practice-middle",
    element("h2", {}, twins ? t("Twins: they will not be each other's choices") : t("What tells them apart?")),
    box("practice-pair", side(person, "good", t("The one asked")), side(other, "bad", t("Your answer"))),
    box("row", keyed("T", twins ? t("Not twins") : t("They are twins"), toggle, { class: "button quiet" }), onward),
  );
}

/** @type {Record<Practice.Step["kind"], Function>} */
const SCREENS = { meet, photo, name, recall, grade, verdict };

/** @param {Practice.Step} step @param {Practice.Play} play */
export const stepScreen = (step, play) => SCREENS[step.kind](step, play);
