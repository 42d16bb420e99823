// Draws a room as a grid of desks, from either side. The page says what stands at each place.

import { $, $$, element } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { face } from "../classroom/face.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {InClass.Place} place */
export const placeName = ({ row, column }) => t("Row {row}, desk {column}", { row: row + 1, column: column + 1 });

/**
 * Not a <button>, which some browsers will not drag.
 * @param {InClass.Person | undefined} person @param {Attributes} attributes
 */
export const desk = (person, attributes) =>
  element(
    "div",
    { class: "desk", role: "button", tabindex: -1, ...attributes },
    person && [face(person.photo), element("b", {}, person.name)],
  );

/**
 * `deskAt` gives a place's element. `aisleAt` gives the control that stands between two columns.
 * @param {HTMLElement} node
 * @param {InClass.Room} room
 * @param {(desk: InClass.Desk) => HTMLElement | null} deskAt
 * @param {false | ((column: number, open: boolean) => HTMLElement)} aisleAt
 */
export function drawRoom(node, room, deskAt, aisleAt) {
  const ordered = (count) => [...Array(count).keys()].map((index) => (room.teachersSide ? count - 1 - index : index));
  const sitting = new Map(room.seats.map(([row, column, id]) => [`${row},${column}`, id]));
  const gaps = new Set(room.gaps.map(String));
  const columns = ordered(room.columns);
  const between = columns.slice(1).map((column, x) => Math.min(column, columns[x]));
  const top = room.teachersSide ? 1 : 2;
  const front = element("p", { class: "front" }, t("Front of the room"));
  front.style.gridRow = String(room.teachersSide ? room.rows + 1 : 1);
  /** @type {HTMLElement[]} */
  const children = [front];
  ordered(room.rows).forEach((row, y) =>
    columns.forEach((column, x) => {
      const key = `${row},${column}`;
      const child = deskAt({ row, column, id: sitting.get(key), gap: gaps.has(key) });
      if (!child) return;
      Object.assign(child.dataset, { key, x, y });
      child.style.gridArea = `${y + top} / ${2 * x + 1}`;
      children.push(child);
    }),
  );
  for (const [x, column] of between.entries()) {
    if (!aisleAt) break;
    const child = aisleAt(column, room.aisles.includes(column));
    child.dataset.key = `aisle ${column}`;
    child.style.gridArea = `${top} / ${2 * x + 2} / span ${room.rows}`;
    children.push(child);
  }
  const track = (column) => (room.aisles.includes(column) ? "var(--aisle)" : "var(--between)");
  node.style.gridTemplateColumns = ["var(--desk)", ...between.map((column) => `${track(column)} var(--desk)`)].join(" ");
  const rows = `repeat(${room.rows}, var(--row))`;
  node.style.gridTemplateRows = room.teachersSide ? `${rows} auto` : `auto ${rows}`;
  node.style.setProperty("--rows", room.rows);
  refill(node, children);
}

/**
 * Replaces the desks in `node`, keeping the focus and the one tab stop where they were.
 * @param {HTMLElement} node @param {HTMLElement[]} children
 */
export function refill(node, children) {
  const focused = node.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  const stop = $(".desk[tabindex='0']", node)?.dataset.key;
  node.replaceChildren(...children);
  const find = (key) => $(`[data-key="${key}"]`, node) ?? $(".desk", node);
  find(stop)?.setAttribute("tabindex", "0");
  if (focused) find(focused)?.focus({ preventScroll: true });
}

/**
 * The desks in `node` are one tab stop: arrows move among them, and Enter or Space presses one.
 * @param {HTMLElement} node
 */
export function steer(node) {
  node.addEventListener("focusin", ({ target }) => {
    if (target.matches(".desk")) for (const each of $$(".desk", node)) each.tabIndex = each === target ? 0 : -1;
  });
  node.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!target.matches(".desk") || !(key in STEPS || key === " " || key === "Enter")) return;
    event.preventDefault();
    if (!(key in STEPS)) return target.click();
    const [down, across] = STEPS[key];
    /** @type {HTMLElement[]} */
    const desks = $$(".desk", node);
    const ahead = down + across > 0 ? desks.slice(desks.indexOf(target) + 1) : desks.slice(0, desks.indexOf(target)).reverse();
    ahead.find((each) => across || each.dataset.x === target.dataset.x)?.focus();
  });
}
