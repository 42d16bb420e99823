// The faces of those who did not check in. A tap is for one who is here, and is stored as it is
// made. The rest stay not checked until the teacher confirms that they are absent.

import { $, element, pageData, shortcuts } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { ignoreDoubleClicks, whileShown } from "../attendance/roll-input.js";
import { RollOutbox } from "../attendance/roll-outbox.js";
import { MARKS, NOT_CHECKED, badge, kindOf, lookOf, markKeys, showCounts, takenOrSaving } from "../attendance/roll-view.js";

/** @type {Marks.Status[]} */
const TAPS = ["P", "L", "E"];

/** @type {Roll.Lesson<Roll.Tile> & { closing: { missing: number[], asking: number[] } }} */
const lesson = pageData("lesson");
const outbox = new RollOutbox(lesson, onSaved);

const missing = () => lesson.roll.filter(({ id }) => lesson.closing.missing.includes(id));
const unmarked = () => missing().filter(({ status }) => status === NOT_CHECKED);
/** One whose phone still waits for the teacher's answer is not made absent with the rest. */
const rest = () => unmarked().filter(({ id }) => !lesson.closing.asking.includes(id));

/** @param {Roll.Tile} student */
function addTile(student) {
  const photo = face(student.photo);
  photo.loading = "lazy";
  student.mark = element("span");
  student.button = element("button", { onclick: () => tap(student) }, photo, element("b", {}, student.name), student.mark);
  student.tile = element("li", {}, student.button);
  $("#missing").append(student.tile);
}

function refresh() {
  for (const student of missing()) {
    student.button.classList.toggle("unsaved", student.unsaved);
    if (student.shown === student.status) continue;
    student.shown = student.status;
    student.tile.className = lookOf(student.status).tone;
    student.mark.replaceChildren(student.status === NOT_CHECKED ? "" : badge(student.status));
  }
  const [waiting, absent] = [unmarked().length, rest().length];
  const verdict = waiting ? t("Who did not check in") : takenOrSaving(lesson.roll);
  if ($("#verdict").textContent !== verdict) $("#verdict").textContent = verdict;
  const done = waiting ? t("The rest have a phone to look at") : t("Everyone is marked");
  $("#finish").textContent = absent ? tn("Confirm: mark {n} student absent", "Confirm: mark {n} students absent", absent) : done;
  $("#finish").ariaDisabled = String(!absent);
  $("#undo").ariaDisabled = String(!outbox.steps.last);
  showCounts(MARKS, (wanted) => lesson.roll.filter(({ status }) => kindOf(status) === wanted).length);
}

/** @param {Roll.Tile | undefined} student @param {Marks.Status} status */
function mark(student, status) {
  if (!student) return;
  outbox.give([student], status);
  $("#said").textContent = `${student.name}: ${lookOf(status).name}`;
  refresh();
}

/** @param {Roll.Tile} student */
function tap(student) {
  mark(student, TAPS[TAPS.indexOf(student.status) + 1] ?? NOT_CHECKED);
}

function finish() {
  if (rest().length) outbox.give(rest(), "A", { ifUnmarked: true });
  refresh();
}

function undo() {
  outbox.undo();
  refresh();
}

/** @param {Partial<Roll.Tile>[]} gone */
function onSaved(gone) {
  for (const { tile } of gone) tile?.remove();
  refresh();
}

const focused = () => missing().find(({ button }) => button === document.activeElement);
/** @type {Record<string, () => void>} */
const keys = { u: undo, ...markKeys(lesson.ownStatuses, (status) => mark(focused(), status)) };
shortcuts(whileShown(lesson, keys));
ignoreDoubleClicks((target) => target.closest(".faces"));
$("#undo").addEventListener("click", undo);
$("#finish").addEventListener("click", finish);

missing().forEach(addTile);
refresh();
outbox.send();
