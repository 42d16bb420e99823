// Drawing a lesson: the student who is called, and the summary.

import { $, element, icon } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { face } from "../classroom/face.js";

export const NOT_CHECKED = "-";
export const MARKS = ["P", "L", "E", "A"];
export const LOOKS = {
  P: { name: t("Present"), tone: "good", icon: "check" },
  L: { name: t("Late"), tone: "warn", icon: "clock" },
  E: { name: t("Excused"), tone: "info", icon: "file" },
  A: { name: t("Absent"), tone: "bad", icon: "close" },
  [NOT_CHECKED]: { name: t("Not checked"), tone: "", icon: "minus" },
};
/** A class's own status is written as "E:Sick leave". @param {Marks.Status} status */
export const kindOf = (status) => status[0];
/** @param {Marks.Status} status */
export const lookOf = (status) => LOOKS[status] ?? { ...LOOKS[kindOf(status)], name: status.slice(2) };
/**
 * The keys that give a mark: the four letters, and a digit for each status, the class's own too.
 * @param {Marks.Status[]} own @param {(status: Marks.Status) => unknown} give
 */
export const markKeys = (own, give) =>
  Object.fromEntries([
    ...MARKS.map((status) => [status.toLowerCase(), () => give(status)]),
    ...[...MARKS, ...own].map((status, index) => [index + 1, () => give(status)]),
  ]);

// The exceptions come first, since they are what a teacher looks for.
const SUMMARY_ORDER = ["A", "L", "E", "P", NOT_CHECKED];

/** @param {Roll.Student} student */
export const isWaiting = ({ drawn, status }) => drawn && status === NOT_CHECKED;
const isCalled = ({ drawn, status }) => drawn || status !== NOT_CHECKED;

/** @param {Roll.Student[]} roll */
export const takenOrSaving = (roll) => (roll.some(({ unsaved }) => unsaved) ? t("Saving the roll…") : t("The roll is taken"));

/** @param {Marks.Status} status */
export function badge(status) {
  const look = lookOf(status);
  return element("span", { class: `badge ${look.tone}` }, icon(look.icon), look.name);
}

/** @param {Marks.Status} status @param {() => void} onclick @param {number} digit */
export function markButton(status, onclick, digit = MARKS.indexOf(status) + 1) {
  const look = lookOf(status);
  const keys = MARKS.includes(status) ? [status, digit] : [digit];
  return element(
    "button",
    { class: `button large ${look.tone}`, "aria-keyshortcuts": keys.join(" "), onclick },
    icon(look.icon),
    look.name,
    element("kbd", { "aria-hidden": "true", title: keys.join(" / ") }, keys[0]),
  );
}

/**
 * The photo is a new element each time, so that a name never stands beside the last face.
 * @param {Roll.Student} student
 */
export function showCalled(student) {
  $("#called").replaceChildren(
    face(student.photo),
    element(
      "div",
      {},
      element("h2", {}, student.name),
      element("p", { class: "soft private" }, student.number),
      student.status !== NOT_CHECKED && badge(student.status),
    ),
  );
}

/** @param {Roll.Student[]} roll @param {Roll.Student} [previous] */
export function showProgress(roll, previous) {
  const called = roll.filter(isCalled).length;
  const checked = called - roll.filter(isWaiting).length;
  Object.assign($("progress"), { max: called || 1, value: checked });
  $("#progress").textContent = t("{checked} of {called} marked", { checked, called });
  const last = previous ? [element("span", {}, previous.name), badge(previous.status)] : [];
  $("#previous").replaceChildren(...last);
}

/** @param {Marks.Status[]} statuses @param {(status: Marks.Status) => number} count */
export function showCounts(statuses, count) {
  const figure = (status) =>
    element(
      "div",
      { class: LOOKS[status].tone },
      element("dt", {}, LOOKS[status].name),
      element("dd", {}, count(status)),
    );
  $("#counts").replaceChildren(...statuses.map(figure));
}

/** @param {Roll.Student[]} roll @param {(student: Roll.Student) => void} onChoose */
export function showSummary(roll, onChoose) {
  const unfinished = roll.some(isWaiting);
  $("#verdict").textContent = unfinished ? t("Unfinished roll") : takenOrSaving(roll);
  $("#resume").hidden = !unfinished;

  const having = (status) => roll.filter((student) => kindOf(student.status) === status);
  showCounts(Object.keys(LOOKS), (status) => having(status).length);

  const tile = (student) =>
    element(
      "li",
      { class: `${lookOf(student.status).tone}${student.unsaved ? " unsaved" : ""}` },
      element(
        "button",
        { onclick: () => onChoose(student) },
        face(student.photo),
        element("b", {}, student.name),
        badge(student.status),
      ),
    );
  const others = roll.filter((student) => !isCalled(student));
  $("#checked").replaceChildren(...SUMMARY_ORDER.flatMap(having).filter(isCalled).map(tile));
  $("#others ul").replaceChildren(...others.map(tile));
  $("#others").hidden = !others.length;
}
