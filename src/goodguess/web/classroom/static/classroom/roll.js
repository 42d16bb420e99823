// Calling a lesson's roll. A key marks the student on the screen and brings up the next at once;
// the outbox sees to it that the server hears.

import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { face } from "./face.js";
import { RollOutbox } from "./roll-outbox.js";
import {
  MARKS,
  NOT_CHECKED,
  isWaiting,
  markButton,
  showCalled,
  showProgress,
  showSummary,
} from "./roll-view.js";

const PHOTOS_AHEAD = 3;

const lesson = pageData("lesson");
const outbox = new RollOutbox(lesson, onSaved);
let roll = lesson.roll;
outbox.update(roll);

/** The student on the screen, or undefined while the summary shows. */
let current;
/** Whether `current` was chosen from the summary, to which marking them returns. */
let correcting = false;
/** What undo takes back, last first. After a reload, that is the marks in the order of calling. */
let steps = roll
  .filter(({ status }) => status !== NOT_CHECKED)
  .map((student) => ({ student, before: NOT_CHECKED, given: student.status }));

function refresh() {
  for (const button of $$("[data-undo]")) button.ariaDisabled = !steps.length;
  if (current) showProgress(roll, steps.at(-1)?.student);
  else showSummary(roll, (student) => call(student, true));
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
  for (const next of roll.filter(isWaiting).slice(0, PHOTOS_AHEAD + 1)) face(next.photo);
}

function give(student, status, was) {
  outbox.give([student], status, { was });
  outbox.update(roll);
}

function mark(status) {
  if (!current) return;
  steps.push({ student: current, before: current.status, given: status, correcting });
  give(current, status);
  call(correcting ? undefined : roll.find(isWaiting));
}

function undo() {
  const step = steps.pop();
  if (!step) return;
  give(step.student, step.before, step.given);
  call(step.student, step.correcting);
}

/** Takes in what happened elsewhere, but never changes the face that a key is about to mark. */
function onSaved(statuses) {
  const before = JSON.stringify(roll);
  const gone = roll.filter((student) => !(student.id in statuses) && student !== current);
  for (const { name } of gone) toast(t("{name} is no longer in this class.", { name }), "warn");
  roll = roll.filter((student) => !gone.includes(student));
  steps = steps.filter(({ student }) => !gone.includes(student));
  const shown = current?.status;
  outbox.update(roll);
  if (current?.status !== shown) showCalled(current);
  if (JSON.stringify(roll) !== before) refresh();
}

const keys = { u: undo, Backspace: undo, Escape: () => call(undefined) };
for (const [index, status] of MARKS.entries()) {
  const press = () => mark(status);
  keys[status.toLowerCase()] = keys[index + 1] = press;
  $("#marks").append(markButton(status, press));
}
shortcuts(keys);
document.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
  event.preventDefault();
  if (!event.repeat) undo();
});
for (const button of $$("[data-undo]")) button.addEventListener("click", undo);
$("#to-summary").addEventListener("click", keys.Escape);
$("#resume").addEventListener("click", () => call(roll.find(isWaiting)));

call(lesson.today ? roll.find(isWaiting) : undefined);
outbox.send();
