// The term's grid: moving about it, narrowing it, and changing marks and lessons.

import { $, $$, element, pageData } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { Outbox } from "./outbox.js";
import { NOT_THEIRS, cell, headRow, legend, lineRow, showFigures, withId } from "./register-grid.js";
import { paperTables } from "./register-paper.js";
import { NOT_CHECKED, lookOf, markKeys } from "./roll-view.js";
import { UndoSteps } from "./undo-steps.js";

const PAGE = 10;
const ORDERS = {
  list: () => 0,
  absent: (a, b) => b.absent - a.absent,
  score: (a, b) => (a.score ?? 101) - (b.score ?? 101),
};

/** @type {Register.Term} */
const { urls, lessons, lines, longestNote, ownStatuses, steps: storedSteps } = pageData("register");
const grid = $("#term");
/** The grid's one tab stop. */
let current;
/** @type {Outbox<Register.Fields, Register.Saved>} */
const outbox = new Outbox(location.pathname, { describe, answered, changed: redraw });
/** @type {UndoSteps<Register.Change, Register.Fields>} */
const steps = new UndoSteps(
  storedSteps,
  outbox.waiting.map(({ fields }) => fields),
  ({ student, lesson, was, status }) => ({ enrolment: student, lesson, before: was, given: status }),
);
/** The cells that may differ from what is drawn. */
let touched = [];

const head = headRow(lessons);
const columnOf = (node) => [...node.parentNode.children].indexOf(node);
/**
 * The student and the index of the lesson, either of which a cell at the edge lacks.
 * @returns {[Register.Line | undefined, number]}
 */
const placeOf = (node) => [lines.find(({ row }) => row === node.parentNode), columnOf(node) - 1];
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function choose(node, focus = true) {
  current?.removeAttribute("tabindex");
  current = node;
  node.tabIndex = 0;
  if (!focus) return;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function move(down, right) {
  const pick = (list, from, by) => list[Math.max(0, Math.min(list.length - 1, from + by))];
  const row = pick(grid.children, columnOf(current.parentNode), down);
  choose(pick(row.children, columnOf(current), right));
}

const showNewest = () => head.children[lessons.length].scrollIntoView({ block: "nearest", inline: "end" });

function countFlagged() {
  const n = lines.filter(({ flagged }) => flagged).length;
  $("#flagged").textContent = t("Only those flagged ({n})", { n });
}

function narrow() {
  const wanted = folded($("input#find").value.trim());
  const onlyFlagged = $("input#only-flagged").checked;
  const shown = lines
    .filter(({ name, flagged }) => folded(name).includes(wanted) && (flagged || !onlyFlagged))
    .sort(ORDERS[$("select#order").value]);
  grid.replaceChildren(head, ...shown.map(({ row }) => row));
  $("#nobody").textContent = shown.length ? "" : t("Nobody in the register matches.");
  if (!current?.isConnected) choose((shown[0]?.row ?? head).children[lessons.length], false);
}

/**
 * The student and the index of the lesson that a change is for, if the register still has both.
 * @param {{ student: number, lesson: number }} place @returns {[Register.Line | undefined, number]}
 */
function locate({ student, lesson }) {
  const index = lessons.findIndex(({ id }) => id === lesson);
  return [index < 0 ? undefined : lines.find(({ id }) => id === student), index];
}

/** @param {Register.Fields} fields */
function describe(fields) {
  const [line, index] = locate(fields);
  return line ? `${line.name} · ${lessons[index].title}` : "";
}

/** A cell as the teacher has left it: what is stored, under any changes that are on their way. */
function shown(line, index) {
  const lesson = lessons[index].id;
  const waiting = outbox.waiting.map(({ fields }) => fields).filter((each) => each.student === line.id && each.lesson === lesson);
  const status = waiting.at(-1)?.status ?? line.marks[index];
  const note = waiting.findLast(({ annotate }) => annotate)?.note ?? line.notes[lesson] ?? "";
  return { status, note, unsaved: waiting.length > 0 };
}

function redraw() {
  const waiting = outbox.waiting.map(({ fields }) => fields);
  for (const [line, index] of [...touched, ...waiting].map(locate)) {
    if (!line) continue;
    const { status, note, unsaved } = shown(line, index);
    const [old, node] = [line.row.children[index + 1], cell(status, note, unsaved ? "" : line.checkIns[lessons[index].id])];
    if (unsaved) node.setAttribute("aria-description", t("Not saved yet"));
    node.classList.toggle("unsaved", unsaved);
    // The node stays, so that neither the focus nor a click in progress is lost.
    Object.assign(old, { className: node.className, ariaLabel: node.ariaLabel });
    const description = node.getAttribute("aria-description");
    if (description) old.setAttribute("aria-description", description);
    else old.removeAttribute("aria-description");
    old.replaceChildren(...node.childNodes);
  }
  touched = waiting;
}

/** @param {Register.Saved} saved @param {Register.Fields} fields */
function answered({ mark, notes, unseen, scores, ...figures }, fields) {
  const [line, index] = locate(fields);
  if (!line) return;
  Object.assign(line, figures);
  line.marks[index] = mark;
  line.notes[fields.lesson] = notes[fields.lesson];
  if (scores) for (const each of lines) each.score = scores[each.id] ?? null;
  (scores ? lines : [line]).forEach(showFigures);
  countFlagged();
}

/** Changes a cell from `was` to `wanted`. The note is left alone unless they differ in it. */
function store(line, index, was, { status, note }, step) {
  const { id: lesson, started } = lessons[index];
  const fields = { student: line.id, lesson, status, was: was.status.trim() || NOT_CHECKED, ...step };
  if (note !== was.note) Object.assign(fields, { annotate: true, note, wasNote: was.note });
  outbox.add([{ url: withId(urls.correct, line.id), started, target: `${line.id} ${lesson}`, fields }]);
  redraw();
}

function change(line, index, wanted, was = shown(line, index)) {
  const given = { ...was, ...wanted };
  const before = was.status.trim() || NOT_CHECKED;
  const notes = given.note === was.note ? undefined : { before: was.note, given: given.note };
  const step = steps.add([{ enrolment: line.id, lesson: lessons[index].id, before, given: given.status, notes }]);
  store(line, index, was, given, { step });
}

function undo() {
  const { key, changes: [last] = [] } = steps.take() ?? {};
  if (!last) return;
  const [line, index] = locate({ student: last.enrolment, lesson: last.lesson });
  if (!line) return;
  const { before, given, notes } = last;
  store(line, index, { status: given, note: notes?.given }, { status: before, note: notes?.before }, { step: key, undo: true });
  if (line.row.isConnected) choose(line.row.children[index + 1]);
}

function press(status) {
  const [line, index] = placeOf(current);
  if (line && lessons[index]) change(line, index, { status });
}

function show(dialog) {
  for (const alert of $$("[role=alert]", dialog)) alert.textContent = "";
  dialog.showModal();
}

/** One of the class's own statuses. A tap saves it at once, while the arrow keys only choose it. */
function ownChoice(form, status) {
  const input = element("input", { type: "radio", name: "status", value: status });
  const onclick = ({ detail }) => {
    if (!detail) return;
    input.checked = true;
    form.requestSubmit();
  };
  return element("label", { onclick }, input, lookOf(status).name);
}

function editMark(line, index) {
  const form = $("#mark form");
  $("#mark-name").textContent = line.name;
  $("#mark-day").textContent = lessons[index].title;
  const was = shown(line, index);
  const own = new Set([...ownStatuses, was.status].filter((status) => status.length > 1));
  $("#own").replaceChildren(...[...own].map((status) => ownChoice(form, status)));
  form.status.value = was.status === NOT_THEIRS ? NOT_CHECKED : was.status;
  form.note.value = was.note;
  form.onsubmit = (event) => {
    event.preventDefault();
    const note = form.note.value.trim();
    if ([...note].length > longestNote) {
      $("[role=alert]", form).textContent = t("A note can have at most {n} characters.", { n: longestNote });
      return;
    }
    change(line, index, { status: form.status.value, note }, was);
    $("dialog#mark").close();
  };
  show($("dialog#mark"));
  $(":checked", form).focus();
}

function editLesson({ id, date, title, version }) {
  $("#lesson-day").textContent = title;
  $("form#redate").date.value = date;
  $("form#redate").seen.value = version;
  $("form#redate").action = withId(urls.redate, id);
  $("form#delete").action = withId(urls.delete, id);
  $("#delete a").href = withId(urls.lesson, id);
  show($("#lesson"));
}

function open() {
  const [line, index] = placeOf(current);
  if (!lessons[index]) return $("a", current)?.click();
  if (line) editMark(line, index);
  else editLesson(lessons[index]);
}

const keys = {
  ArrowUp: () => move(-1, 0),
  ArrowDown: () => move(1, 0),
  ArrowLeft: () => move(0, -1),
  ArrowRight: () => move(0, 1),
  PageUp: () => move(-PAGE, 0),
  PageDown: () => move(PAGE, 0),
  Home: () => move(0, -Infinity),
  End: () => move(0, Infinity),
  Enter: open,
  " ": open,
  Delete: () => press(NOT_CHECKED),
  Backspace: () => press(NOT_CHECKED),
  u: undo,
  ...markKeys(ownStatuses, press),
};

for (const button of $$("[data-opens]")) button.onclick = () => show($(`#${button.dataset.opens}`));
for (const button of $$("[data-closes]")) button.onclick = () => button.closest("dialog")?.close();

if (grid) {
  grid.append(head);
  for (const line of lines) {
    line.marks = lessons.map(({ id }, index) => (line.own[id] ? `${line.marks[index]}:${line.own[id]}` : line.marks[index]));
    line.row = lineRow(line, lessons, urls.student);
    showFigures(line);
  }
  $("#legend").append(...legend(lines, ownStatuses));
  countFlagged();
  narrow();
  redraw();
  showNewest();

  grid.addEventListener("keydown", (event) => {
    const act = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  });
  grid.addEventListener("click", ({ target }) => {
    const node = target.closest("[role=row] > *");
    if (!node || target.closest("a")) return;
    choose(node);
    open();
  });
  $(".register-bar").addEventListener("input", narrow);
  new MutationObserver(showNewest).observe(document.documentElement, { attributeFilter: ["data-projector"] });
  // The tables are made only for printing, since they would double the size of the page.
  const toPaper = () => $("#paper").replaceChildren(...paperTables(grid, $("h1").textContent, lessons));
  addEventListener("beforeprint", toPaper);
  matchMedia("print").addEventListener("change", ({ matches }) => matches && toPaper());
  addEventListener("afterprint", () => $("#paper").replaceChildren());
  $("#print").addEventListener("click", () => print());
  $("dialog#mark").addEventListener("close", () => choose(current));
}
outbox.send();
