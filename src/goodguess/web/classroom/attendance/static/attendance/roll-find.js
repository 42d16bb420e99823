// Finding a student on a full roll, by a part of the name or by a number that is typed or scanned.

import { $ } from "../shared/dom.js";
import { t } from "../shared/text.js";

// How long a key that is also a shortcut waits to see whether more of a number follows.
const [CARD_MS, TYPIST_MS] = [150, 1200];
const RETRY_MS = 3000;

const field = $("input#find");
const section = $("select#section");

/** @param {string} text */
const plain = (text) => text.normalize("NFKD").replace(/[\p{M}\s]/gu, "").toLowerCase();
/** @param {string} number */
const unpadded = (number) => plain(number).replace(/^0+(?=.)/, "");

/** @param {Roll.Student} student */
export const inSection = (student) => !section.value || student.sections.includes(section.value);

/**
 * Only a whole number finds anybody, so that a class which is watching learns nobody's.
 * @template {Roll.Student} S @param {S[]} roll
 */
export function found(roll, text = field.value) {
  const typed = plain(text);
  if (!typed) return roll.filter(inSection);
  const exact = roll.filter(({ number }) => plain(number) === typed);
  // Card readers add and drop leading zeros.
  const numbered = exact.length ? exact : roll.filter(({ number }) => unpadded(number) === unpadded(typed));
  if (numbered.length || /^\d+$/.test(typed)) return numbered;
  return roll.filter((student) => inSection(student) && plain(student.name).includes(typed));
}

/** A version that no roll has makes the server send the whole roll. @param {Roll.Lesson} lesson */
async function fetchNumbers(lesson) {
  for (;;) {
    const answer = await fetch(`${lesson.news}?version=-1&since=${lesson.since}`).catch(() => null);
    const news = answer?.ok && (await answer.json().catch(() => null));
    if (news) {
      const numbers = new Map(news.roll.map(({ id, number }) => [id, number]));
      for (const student of lesson.roll) student.number = numbers.get(student.id) ?? student.number;
      return;
    }
    await new Promise((wake) => setTimeout(wake, RETRY_MS));
  }
}

/**
 * A card reader types into whatever has the focus, so a number begun anywhere goes to the field.
 * @param {Roll.Lesson<Roll.Tile>} lesson
 * @param {{ filter: () => void, arrive: (student: Roll.Tile) => void, shortcut: (key: string) => (() => unknown) | undefined }} page
 */
export function offerFinding(lesson, { filter, arrive, shortcut }) {
  /** @type {{ key: string, act: () => unknown, timer: number } | undefined} */
  let held;
  const numbered = fetchNumbers(lesson);
  const changed = () => {
    field.classList.toggle("masked", /\d/.test(plain(field.value)));
    filter();
  };
  const type = (text) => {
    field.value = text;
    changed();
  };
  const release = () => {
    const was = held;
    held = undefined;
    clearTimeout(was?.timer);
    return was;
  };

  function onKey(event) {
    if (event.target === field || event.key === "Shift" || event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const begins = (text) => key.length === 1 && lesson.roll.some(({ number }) => plain(number).startsWith(text));
    const digit = /^\d$/.test(key);
    const before = release();
    const goesOn = before && (digit || key === "enter" || begins(before.key + key));
    if (!goesOn) before?.act();
    if (!(goesOn || digit || begins(key))) return;
    event.preventDefault();
    event.stopPropagation();
    const act = !goesOn && shortcut(key);
    if (act) {
      held = { key, act, timer: setTimeout(() => release()?.act(), begins(key) ? TYPIST_MS : CARD_MS) };
      return;
    }
    field.focus();
    type((goesOn ? before.key : "") + (key === "enter" ? "" : key));
    if (key === "enter") field.form?.requestSubmit();
  }

  document.addEventListener("keydown", onKey, { capture: true });
  document.addEventListener("pointerdown", () => release()?.act());
  field.addEventListener("input", changed);
  section.addEventListener("change", filter);
  field.form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value;
    if (!plain(text)) return;
    // A number that is left behind would run into the next card's.
    if (field.matches(".masked")) {
      type("");
      await numbered;
    } else if (found(lesson.roll).length === 1) type("");
    const matches = found(lesson.roll, text);
    if (matches.length === 1) return arrive(matches[0]);
    $("#said").className = "badge bad";
    $("#said").textContent = matches.length ? t("Several students match. Tap the right one.") : t("Nobody on this roll matches.");
  });
}
