// Drawing the term. A row's children are its name, a cell for each lesson, its rate and its score.

import { $, element, icon } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { LOOKS, NOT_CHECKED, lookOf } from "./roll-view.js";

export const NOT_THEIRS = " ";
/** @param {string} url @param {number} id */
export const withId = (url, id) => url.replace(/\/0\/(?!.*\/0\/)/, `/${id}/`);

const month = new Intl.DateTimeFormat(document.documentElement.lang, {
  month: "short",
  timeZone: "UTC",
});

/** Copying these is many times faster than making 18,000 cells one by one. */
const CELLS = {};

/** @param {Marks.Status} status */
function pattern(status) {
  if (CELLS[status]) return CELLS[status];
  const { name, tone } = status === NOT_THEIRS ? { name: t("Not in the class then"), tone: "outside" } : lookOf(status);
  // Two letters tell "Personal leave" from "Present". One Chinese character is enough.
  const own = status.length > 1 && /^[\p{Script=Latin}\p{Script=Cyrillic}]./u.exec(name)?.[0];
  const sign = { [NOT_CHECKED]: "·", [NOT_THEIRS]: "" }[status] ?? (own || [...name][0]);
  CELLS[status] = element("div", { role: "gridcell", class: `cell ${tone}`, "aria-label": name }, sign);
  return CELLS[status];
}
[...Object.keys(LOOKS), NOT_THEIRS].forEach(pattern);

/** @type {Record<string, { look: string, words: string, example: Marks.Status }>} */
const CHECK_INS = {
  S: { look: "by-phone", words: t("Checked in by phone, and not seen"), example: "P" },
  X: { look: "false-check-in", words: t("Checked in, but was not there"), example: "A" },
};

/** @param {Register.Line[]} lines @param {Marks.Status[]} own */
export function legend(lines, own) {
  own.forEach(pattern);
  const used = new Set(lines.flatMap(({ checkIns }) => Object.values(checkIns)));
  return [...Object.values(CELLS), ...[...used].map((letter) => cell(CHECK_INS[letter].example, "", letter))].map(
    ({ className, textContent, ariaLabel }) =>
      element("span", {}, element("span", { class: className, "aria-hidden": "true" }, textContent), ariaLabel),
  );
}

/** @param {Marks.Status} status @param {string} [note] @param {string} [checkIn] */
export function cell(status, note, checkIn) {
  const node = pattern(status).cloneNode(true);
  if (checkIn) {
    node.classList.add(CHECK_INS[checkIn].look);
    node.ariaLabel += ` · ${CHECK_INS[checkIn].words}`;
  }
  if (!note) return node;
  node.append(element("i"));
  node.setAttribute("aria-description", t("Has a note"));
  return node;
}

/** @param {Register.Lesson[]} lessons */
export function headRow(lessons) {
  const heading = (kind, words) => element("div", { role: "columnheader", class: kind }, words);
  const day = (lesson) => {
    const sameDay = lessons.filter(({ date }) => date === lesson.date);
    const turn = sameDay.length > 1 ? `(${sameDay.indexOf(lesson) + 1})` : "";
    lesson.title = `${lesson.words} ${turn}`.trim();
    return element(
      "div",
      { role: "columnheader", class: "cell", "aria-label": lesson.title },
      element("small", {}, month.format(new Date(lesson.date))),
      element("span", {}, Number(lesson.date.slice(-2)), turn && element("small", {}, turn)),
    );
  };
  return element(
    "div",
    { role: "row", class: "head" },
    heading("name", t("Student’s name")),
    lessons.map(day),
    heading("rate", t("Absences")),
    heading("score", t("Score")),
  );
}

/** @param {Register.Line} line */
export function showFigures({ row, rate, score, flagged }) {
  $(".flag", row).hidden = !flagged;
  $(".rate", row).textContent = rate;
  $(".score", row).textContent = score === null ? "–" : `${score}%`;
}

/** @param {Register.Line} line @param {Register.Lesson[]} lessons @param {string} studentUrl */
export function lineRow(line, lessons, studentUrl) {
  const flag = { class: "flag", role: "img", "aria-label": t("Keeps being absent") };
  return element(
    "div",
    { role: "row" },
    element(
      "div",
      { role: "rowheader", class: "name" },
      element("a", { href: withId(studentUrl, line.id), tabindex: -1 }, line.name),
      line.left && element("span", { class: "badge" }, t("Has left")),
      element("span", flag, icon("warning")),
    ),
    lessons.map(({ id }, index) => cell(line.marks[index], line.notes[id], line.checkIns[id])),
    element("div", { role: "gridcell", class: "rate" }),
    element("div", { role: "gridcell", class: "score" }),
  );
}
