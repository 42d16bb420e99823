// A full roll: every face at once, in their seats if they have any. A tap is stored as it is made,
// but those who were not tapped stay not checked until the teacher finishes.

import { $, element, pageData, shortcuts } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { found, inSection, offerFinding } from "./roll-find.js";
import { ignoreDoubleClicks, whileShown } from "./roll-input.js";
import { RollOutbox } from "./roll-outbox.js";
import { ownStatuses } from "./roll-own.js";
import { NOT_CHECKED, badge, kindOf, lookOf, markKeys, showCounts, takenOrSaving } from "./roll-view.js";

const EXCEPTIONS = ["A", "L", "E"];
const COMPACT = "goodguess.roll.compact";
const MOST_FACES = 60;

/** @type {Roll.Lesson<Roll.Tile>} */
const lesson = pageData("lesson");
const outbox = new RollOutbox(lesson, onSaved);
const offerOwn = ownStatuses(lesson.ownStatuses, mark);

const unmarked = () => lesson.roll.filter((student) => student.status === NOT_CHECKED && inSection(student));

/** @param {Roll.Tile} student */
function addTile(student) {
  const photo = face(student.photo);
  photo.loading = "lazy";
  student.mark = element("span");
  const name = element("b", {}, student.name);
  student.button = element("button", { onclick: () => tap(student) }, photo, name, student.mark);
  const tile = element("li", {}, student.button);
  student.tile = tile;
  if (student.seat) tile.style.gridArea = student.seat.map((place) => place + 1).join(" / ");
  $(student.seat ? "#seats" : "#unseated").append(tile);
}

function refresh() {
  const shown = new Set(found(lesson.roll));
  for (const student of lesson.roll) student.tile.hidden = !shown.has(student);
  for (const { button, unsaved } of lesson.roll) button.classList.toggle("unsaved", unsaved);
  for (const student of lesson.roll.filter(({ status, shown }) => status !== shown)) {
    const status = (student.shown = student.status);
    student.tile.className = lookOf(status).tone;
    student.mark.className = status === "P" ? "present" : "";
    student.mark.replaceChildren(status === NOT_CHECKED ? "" : badge(status));
  }
  const rest = unmarked().length;
  const open = lesson.roll.some(({ status }) => status === NOT_CHECKED);
  const verdict = open ? t("Who is not here?") : takenOrSaving(lesson.roll);
  if ($("#verdict").textContent !== verdict) $("#verdict").textContent = verdict;
  // It keeps its place and the focus, or a second tap or Enter would land on Undo.
  const finishing = $("#finish");
  finishing.ariaDisabled = String(!rest);
  finishing.textContent = rest ? tn("Finish: mark {n} student present", "Finish: mark {n} students present", rest) : t("Everyone is marked");
  $("#undo").ariaDisabled = String(!outbox.steps.last);
  const count = (wanted) => lesson.roll.filter((student) => kindOf(student.status) === wanted && inSection(student)).length;
  $("#rest-absent").hidden = !(rest && count("P"));
  showCounts(count("P") ? ["P", ...EXCEPTIONS] : EXCEPTIONS, count);
}

function say({ name, status }) {
  $("#said").className = `badge ${lookOf(status).tone}`;
  $("#said").textContent = `${name}: ${lookOf(status).name}`;
}

function mark(student, status) {
  if (!student) return;
  outbox.give([student], status);
  say(student);
  offerOwn(student);
  refresh();
}

function tap(student) {
  const back = unmarked().length ? NOT_CHECKED : "P";
  mark(student, EXCEPTIONS[EXCEPTIONS.indexOf(student.status) + 1] ?? back);
}

/** A second scan changes nothing, so it does not turn Late into Present. */
function arrive(student) {
  if (["P", "L"].includes(kindOf(student.status))) say(student);
  else mark(student, "P");
}

function finish(status) {
  if (unmarked().length) outbox.give(unmarked(), status, { ifUnmarked: true });
  refresh();
}

function layOut(compact) {
  $(".full-roll").classList.toggle("compact", compact);
  $("#compact").ariaPressed = String(compact);
}

function undo() {
  const changes = outbox.undo();
  if (changes.length === 1) say(outbox.student(changes[0].place));
  refresh();
}

function onSaved(gone) {
  for (const { tile } of gone) tile.remove();
  lesson.roll.filter(({ button }) => !button).forEach(addTile);
  refresh();
}

const focused = () => lesson.roll.find(({ button }) => button === document.activeElement);

/** Goes to the nearest face in a direction, which suits seats with gaps as well as a plain grid. */
function move(right, down) {
  const from = focused()?.button.getBoundingClientRect();
  if (!from) return found(lesson.roll)[0]?.button.focus();
  const ahead = found(lesson.roll).flatMap(({ button }) => {
    const to = button.getBoundingClientRect();
    const [x, y] = [to.x - from.x, to.y - from.y];
    const [along, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    return along > 1 ? [{ button, distance: along + 3 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.button.focus();
}

const keys = {
  u: undo,
  ArrowLeft: () => move(-1, 0),
  ArrowRight: () => move(1, 0),
  ArrowUp: () => move(0, -1),
  ArrowDown: () => move(0, 1),
  ...markKeys(lesson.ownStatuses, (status) => mark(focused(), status)),
};
const guarded = whileShown(lesson, keys);
shortcuts(guarded);
offerFinding(lesson, { filter: refresh, arrive, shortcut: (key) => (focused() || key === "u" ? guarded[key] : undefined) });
ignoreDoubleClicks((target) => target.closest(".faces"));
$("#undo").addEventListener("click", undo);
$("#finish").addEventListener("click", () => finish("P"));
$("#rest-absent").addEventListener("click", () => finish("A"));
$("#compact").addEventListener("click", () => {
  layOut($("#compact").ariaPressed !== "true");
  localStorage.setItem(COMPACT, String($("#compact").ariaPressed));
});

const pictured = lesson.roll.some(({ photo }) => photo);
const wanted = localStorage.getItem(COMPACT) ?? String(lesson.roll.length > MOST_FACES);
$("#compact").hidden = !pictured;
layOut(!pictured || wanted === "true");

const seated = /** @type {(Roll.Tile & { seat: number[] })[]} */ (lesson.roll.filter(({ seat }) => seat));
seated.sort((a, b) => a.seat[0] - b.seat[0] || a.seat[1] - b.seat[1]);
$("#seats").style.setProperty("--columns", Math.max(0, ...seated.map(({ seat }) => seat[1])) + 1);
[...seated, ...lesson.roll.filter(({ seat }) => !seat)].forEach(addTile);
refresh();
outbox.send();
