// The term's grid: moving about it, narrowing it, and changing marks and lessons.

import { post } from "../shared/api.js";
import { $, $$, pageData } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { NOT_THEIRS, cell, headRow, legend, lineRow, showFigures, withId } from "./register-grid.js";
import { MARKS, NOT_CHECKED } from "./roll-view.js";

const PAGE = 10;
const ORDERS = {
  list: () => 0,
  absent: (a, b) => b.absent - a.absent,
  score: (a, b) => (a.score ?? 101) - (b.score ?? 101),
};

const { urls, lessons, lines } = pageData("register");
const grid = $("#term");
/** The grid's one tab stop. */
let current;
/** Changes go one at a time, so that quick keys are stored in the order of pressing. */
let queue = Promise.resolve();
const steps = [];

const columnOf = (node) => [...node.parentNode.children].indexOf(node);
/** The student and the index of the lesson, either of which a cell at the edge lacks. */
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
  choose(pick([...row.children].filter((node) => node.offsetWidth), columnOf(current), right));
}

function countFlagged() {
  const n = lines.filter(({ flagged }) => flagged).length;
  $("#flagged").textContent = t("Only those flagged ({n})", { n });
}

/** On a projector, an order or a filter would give away what is hidden. */
function narrow() {
  const open = $("#order").offsetWidth > 0;
  const wanted = folded($("#find").value.trim());
  const onlyFlagged = open && $("#only-flagged").checked;
  const shown = lines
    .filter(({ name, flagged }) => folded(name).includes(wanted) && (flagged || !onlyFlagged))
    .sort(ORDERS[open ? $("#order").value : "list"]);
  grid.replaceChildren(grid.firstChild, ...shown.map(({ row }) => row));
  $("#nobody").textContent = shown.length ? "" : t("Nobody in the register matches.");
  if (!current?.isConnected) choose((shown[0]?.row ?? grid.firstChild).children[lessons.length], false);
}

async function store(line, index, fields) {
  const lesson = lessons[index].id;
  const { mark, ...rest } = await post(withId(urls.correct, line.id), { lesson, ...fields });
  Object.assign(line, rest);
  line.marks[index] = mark;
  const [old, node] = [line.row.children[index + 1], cell(mark, line.notes[lesson])];
  const focused = old === document.activeElement;
  old.replaceWith(node);
  if (old === current) choose(node, focused);
  showFigures(line);
  countFlagged();
}

function enqueue(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

const change = (line, index, fields) =>
  enqueue(async () => {
    const status = line.marks[index].trim() || NOT_CHECKED;
    const before = { status, note: line.notes[lessons[index].id] ?? "", annotate: true };
    await store(line, index, fields);
    steps.push([line, index, before]);
  });

const undo = () =>
  enqueue(async () => {
    if (!steps.length) return;
    await store(...steps.at(-1));
    const [{ row }, index] = steps.pop();
    if (row.isConnected) choose(row.children[index + 1]);
  });

const complain = (error) => toast(error.message, "bad");

function press(status) {
  const [line, index] = placeOf(current);
  if (line && lessons[index]) change(line, index, { status }).catch(complain);
}

function show(dialog) {
  for (const alert of $$("[role=alert]", dialog)) alert.textContent = "";
  dialog.showModal();
}

function editMark(line, index) {
  const form = $("#mark form");
  $("#mark-name").textContent = line.name;
  $("#mark-day").textContent = lessons[index].title;
  form.status.value = line.marks[index] === NOT_THEIRS ? NOT_CHECKED : line.marks[index];
  form.note.value = line.notes[lessons[index].id] ?? "";
  form.onsubmit = (event) => {
    event.preventDefault();
    change(line, index, { status: form.status.value, note: form.note.value, annotate: true }).then(
      () => $("#mark").close(),
      (error) => ($("[role=alert]", form).textContent = error.message),
    );
  };
  show($("#mark"));
  $(":checked", form).focus();
}

function editLesson({ id, date, title }) {
  $("#lesson-day").textContent = title;
  $("#redate").date.value = date;
  $("#redate").action = withId(urls.redate, id);
  $("#delete").action = withId(urls.delete, id);
  $("#delete a").href = withId(urls.lesson, id);
  $("#delete").dataset.confirm = t("Delete the lesson of {date} and its marks? This cannot be undone.", { date: title });
  show($("#lesson"));
}

function open() {
  const [line, index] = placeOf(current);
  if (!lessons[index]) return $("a", current)?.click();
  if (line) queue.then(() => editMark(line, index));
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
  u: () => undo().catch(complain),
};
for (const [index, status] of MARKS.entries()) {
  keys[status.toLowerCase()] = keys[index + 1] = () => press(status);
}

for (const button of $$("[data-opens]")) button.onclick = () => show($(`#${button.dataset.opens}`));
for (const button of $$("[data-closes]")) button.onclick = () => button.closest("dialog").close();

if (grid) {
  grid.append(headRow(lessons));
  for (const line of lines) {
    line.marks = [...line.marks];
    line.row = lineRow(line, lessons, urls.student);
    showFigures(line);
  }
  $("#legend").append(...legend());
  countFlagged();
  narrow();
  // The newest lessons are the ones wanted.
  grid.firstChild.children[lessons.length].scrollIntoView({ block: "nearest", inline: "end" });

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
  new MutationObserver(narrow).observe(document.documentElement, { attributeFilter: ["data-projector"] });
  $("#mark").addEventListener("close", () => choose(current));
  // Deleting answers with the list of lessons, but from here the teacher stays in the grid.
  $("#delete").addEventListener("answered", ({ detail }) => delete detail.redirect);
}
