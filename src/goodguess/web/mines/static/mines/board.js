// Draws a board given in the text notation. It knows no rules.

import { element } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";

const SMALLEST_PX = { mouse: 24, finger: 30 };
// Cells may be as small as this where that shows the whole field.
const SMALLEST_WHOLE_PX = { mouse: 16, finger: 24 };
const LARGEST_REM = 3;

export const isNumber = (symbol = "") => symbol >= "0" && symbol <= "8";

/** @param {string} symbol */
export function words(symbol) {
  if (symbol === "0") return t("empty");
  if (isNumber(symbol)) return tn("{n} mine nearby", "{n} mines nearby", Number(symbol));
  if (symbol === ".") return t("closed");
  if (symbol === "F") return t("flagged");
  if (symbol === "?") return t("question mark");
  if (symbol === "*") return t("mine");
  return symbol === "!" ? t("exploded mine") : t("wrong flag");
}

export class Board {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {WeakMap<EventTarget, Mines.Place>} */
  #places = new WeakMap();
  #pressed = [];
  #tabStop;
  /** @type {[width: number, height: number, fixed: number] | undefined} */
  #room;
  flags = 0;
  width = 0;
  height = 0;
  cellPx = 0;

  /** @param {HTMLElement} grid */
  constructor(grid) {
    this.grid = grid;
    grid.addEventListener("focusin", ({ target }) => this.placeOf(target) && this.#rove(target));
    this.#followScale();
  }

  /** Shows these rows. At the same size the cells are kept, and with them focus and scroll. @param {string[]} rows */
  draw(rows) {
    if (rows.length !== this.height || rows[0].length !== this.width) this.#build(rows);
    rows.forEach((line, row) => [...line].forEach((symbol, column) => this.show(row, column, symbol)));
  }

  /** @param {number} row @param {number} column @param {string} symbol */
  show(row, column, symbol) {
    const cell = this.#cells[row][column];
    if (cell.dataset.shows === symbol) return;
    this.flags += Number("Fx".includes(symbol)) - Number("Fx".includes(cell.dataset.shows ?? "."));
    cell.dataset.shows = symbol;
    cell.textContent = "12345678?".includes(symbol) ? symbol : "";
    const name = { row: row + 1, column: column + 1, shows: words(symbol) };
    cell.setAttribute("aria-label", t("Row {row}, column {column}: {shows}", name));
  }

  /** The `{ row, column }` of a cell's element, or undefined for anything else. @param {EventTarget} node */
  placeOf(node) {
    return this.#places.get(node);
  }

  /** @param {Mines.Place} place */
  cellAt({ row, column }) {
    return this.#cells[row]?.[column];
  }

  /** @param {Mines.Place} place */
  symbolAt(place) {
    return this.cellAt(place)?.dataset.shows;
  }

  /** Where the keyboard is, or will be when it comes to the board. */
  get cursor() {
    return this.placeOf(this.#tabStop) ?? { row: 0, column: 0 };
  }

  /** Holds one cell down, or the nine around it. With no place, lets go. @param {Mines.Place} [place] */
  press(place, wide = false) {
    for (const cell of this.#pressed) cell.classList.remove("pressed");
    const steps = wide ? [-1, 0, 1] : [0];
    const at = (row, column) => this.#cells[row]?.[column] ?? [];
    this.#pressed = place ? steps.flatMap((down) => steps.flatMap((across) => at(place.row + down, place.column + across))) : [];
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /** Moves the keyboard to a cell, or to the nearest one on the field. @param {Mines.Place} place */
  focus({ row, column }) {
    const within = (value, size) => Math.max(0, Math.min(value, size - 1));
    const cell = this.#cells[within(row, this.height)][within(column, this.width)];
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Sizes the cells to `fixed` or else to fit this room, in whole device pixels so that they are sharp.
   * @param {number} width @param {number} height
   */
  fit(width, height, fixed = 0) {
    this.#room = [width, height, fixed];
    const dots = fixed ? Math.round(fixed * devicePixelRatio) : this.#fittingDots(width, height);
    const sizes = { cell: dots, bevel: Math.round(dots / 11), hair: Math.max(1, Math.floor(devicePixelRatio)) };
    this.cellPx = dots / devicePixelRatio;
    for (const [name, size] of Object.entries(sizes)) {
      this.grid.style.setProperty(`--${name}`, `${size / devicePixelRatio}px`);
    }
  }

  // A window that is dragged to another screen changes its scale and not its size.
  #followScale() {
    const changed = () => {
      if (this.#room) this.fit(...this.#room);
      this.#followScale();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  #fittingDots(width, height) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const pointer = matchMedia("(pointer: coarse)").matches ? "finger" : "mouse";
    const whole = Math.min(width / this.width, height / this.height, LARGEST_REM * rem);
    if (whole >= SMALLEST_WHOLE_PX[pointer]) return Math.floor(whole * devicePixelRatio);
    const smallest = SMALLEST_PX[pointer];
    const tooWide = smallest * this.width > width;
    // Half a cell at the edge shows that there is more to scroll to.
    const wanted = tooWide ? width / (Math.round(width / smallest) - 0.5) : smallest;
    return Math.max(Math.floor(wanted * devicePixelRatio), Math.ceil(smallest * devicePixelRatio));
  }

  #build(rows) {
    this.height = rows.length;
    this.width = rows[0].length;
    this.flags = 0;
    this.#cells = rows.map((line, row) =>
      Array.from(line, (_, column) => {
        const cell = element("div", { class: "cell", role: "gridcell", tabindex: -1 });
        this.#places.set(cell, { row, column });
        return cell;
      }),
    );
    this.grid.style.setProperty("--columns", this.width);
    this.grid.replaceChildren(...this.#cells.map((cells) => element("div", { role: "row" }, cells)));
    this.#rove(this.#cells[0][0]);
  }

  #rove(cell) {
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    this.#tabStop = cell;
    cell.tabIndex = 0;
  }
}
