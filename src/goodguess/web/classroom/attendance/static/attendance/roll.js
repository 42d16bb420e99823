// Calling a lesson's roll. A key marks the student on the screen and brings up the next at once;
// the outbox sees to it that the server hears.

import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { ignoreDoubleClicks, whileShown } from "./roll-input.js";
import { RollOutbox } from "./roll-outbox.js";
import {
  MARKS,
  isWaiting,
  markButton,
  markKeys,
  showCalled,
  showProgress,
  showSummary,
} from "./roll-view.js";

const PHOTOS_AHEAD = 3;

/** @type {Roll.Lesson} */
const lesson = pageData("lesson");
const outbox = new RollOutbox(lesson, onSaved);

/** The student on the screen, or undefined while the summary shows. @type {Roll.Student | undefined} */
let current;
/** Whether `current` was chosen from the summary, to which marking them returns. */
let correcting = false;
/** What was last drawn, so that an answer which changes nothing disturbs no focus. */
let drawn, shownStatus;

function refresh() {
  [drawn, shownStatus] = [JSON.stringify(lesson.roll), current?.status];
  const last = outbox.steps.last;
  for (const button of $$("[data-undo]")) button.ariaDisabled = String(!last);
  if (current) showProgress(lesson.roll, outbox.student(last?.changes[0].place));
  else showSummary(lesson.roll, (student) => call(student, true));
}

function call(student, asCorrection = false) {
  current = student;
  correcting = asCorrection;
  const [shown, other] = student ? [$("#calling"), $("#summary")] : [$("#summary"), $("#calling")];
  const switching = !other.hidden;
  shown.hidden = false;
  other.hidden = true;
  if (student) showCalled(student);
  refresh();
  if (switching) shown.focus();
  for (const next of lesson.roll.filter(isWaiting).slice(0, PHOTOS_AHEAD + 1)) face(next.photo);
}

function mark(status) {
  if (!current) return;
  if (outbox.student(current.id)) outbox.give([current], status, { correcting });
  call(correcting ? undefined : lesson.roll.find(isWaiting));
}

function undo() {
  const [change] = outbox.undo();
  if (change) call(outbox.student(change.place), change.correcting);
}

/** Takes in what happened elsewhere, but never changes the face that a key is about to mark. */
function onSaved(gone) {
  for (const { name } of gone) toast(t("{name} is no longer in this class.", { name }), "warn");
  if (JSON.stringify(lesson.roll) === drawn) return;
  if (current && current.status !== shownStatus) showCalled(current);
  refresh();
}

const keys = { u: undo, Backspace: undo, Escape: () => call(undefined), ...markKeys(lesson.ownStatuses, mark) };
for (const [index, status] of [...MARKS, ...lesson.ownStatuses].entries()) {
  $("#marks").append(markButton(status, () => mark(status), index + 1));
}
const allowed = whileShown(lesson, keys);
shortcuts(allowed);
ignoreDoubleClicks();
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  if (!event.repeat) allowed.u();
});
for (const button of $$("[data-undo]")) button.addEventListener("click", undo);
$("#to-summary").addEventListener("click", keys.Escape);
$("#resume").addEventListener("click", () => call(lesson.roll.find(isWaiting)));

call(lesson.today ? lesson.roll.find(isWaiting) : undefined);
outbox.send();
