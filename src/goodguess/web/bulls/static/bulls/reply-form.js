// The form that takes a guess and its reply. Digit keys fill A and then B.

import { $, $$, field, shortcuts } from "../shared/dom.js";

export const form = $("form#answer");
export const box = field(form, "guess");

/** @param {string} name */
const radios = (name) => $$(`input[name=${name}]`, form);

/** @param {"bulls" | "cows"} name */
export function focusCount(name) {
  const all = radios(name);
  (all.find((radio) => radio.checked) ?? all[0]).focus({ preventScroll: true });
}

/** Shows a turn. What it lacks is left blank. @param {Partial<Bulls.Turn>} turn */
export function fill({ guess = "", ...counts }) {
  box.value = guess;
  for (const radio of $$("input[type=radio]", form)) radio.checked = Number(radio.value) === counts[radio.name];
}

export const entered = () => Object.fromEntries(new FormData(form));

function typeCount({ key, target }) {
  const radio = radios(target.name === "cows" ? "cows" : "bulls")[key];
  if (form.hidden || !radio) return;
  radio.checked = true;
  focusCount("cows");
}

shortcuts({
  ...Object.fromEntries([..."0123456"].map((digit) => [digit, typeCount])),
  Backspace() {
    fill({ guess: box.value });
    focusCount("bulls");
  },
  g: () => box.focus(),
});

box.addEventListener("focus", () => box.select());
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || (entered().bulls && entered().cows)) return;
  event.preventDefault();
  focusCount("bulls");
});
