// Draws odds and arguments over a Board. A page that uses this links overlay.css.

import { element } from "../shared/dom.js";
import { t } from "../shared/text.js";

// Weakest first, since a cell takes only one mark.
const MARKS = {
  look: () => t("Look here"),
  numbers: () => t("Numbers that prove it"),
  mines: () => t("Certain mine"),
  safe: () => t("Known to be safe"),
  chosen: () => t("Chosen cell"),
  chord: () => t("Chord here"),
  guess: () => t("Best guess"),
  open: () => t("Safe to open"),
  played: () => t("What was opened"),
};

/** Whole percents, with 0 and 100 kept for certainties. */
const figure = (chance) => (chance === 0 || chance === 1 ? 100 * chance : Math.max(1, Math.min(99, Math.round(100 * chance))));

export class Overlay {
  #board;
  #marks = new Map();
  #odds = new Map();

  /** @param {Mines.Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * Takes lists of `[row, column]` under the names in MARKS. With nothing, clears the marks.
   * @param {Mines.Marks} marks
   */
  highlight(marks = {}) {
    const before = this.#marks;
    this.#marks = new Map();
    for (const name of Object.keys(MARKS)) {
      for (const [row, column] of marks[name] ?? []) this.#marks.set(this.#board.cellAt({ row, column }), name);
    }
    for (const cell of [...before.keys(), ...this.#marks.keys()]) {
      if (this.#marks.has(cell)) cell.dataset.mark = this.#marks.get(cell);
      else delete cell.dataset.mark;
      this.#describe(cell);
    }
  }

  /**
   * Takes rows of chances from 0 to 1, and shows those of closed cells. With nothing, clears them.
   * @param {number[][]} odds
   */
  heat(odds = [], exact = true) {
    const before = this.#odds;
    this.#odds = new Map();
    odds.forEach((line, row) =>
      line.forEach((chance, column) => {
        const cell = this.#board.cellAt({ row, column });
        if (!".?F".includes(cell.dataset.shows)) return;
        this.#odds.set(cell, `${exact || chance === 0 || chance === 1 ? "" : "~"}${figure(chance)}`);
      }),
    );
    // Most figures stay the same from move to move, and restyling a large field is slow.
    for (const cell of before.keys()) if (!this.#odds.has(cell)) this.#paint(cell);
    for (const [cell, text] of this.#odds) if (before.get(cell) !== text) this.#paint(cell, text);
  }

  #paint(cell, text) {
    if (text) {
      cell.dataset.odds = text;
      cell.style.setProperty("--risk", `${text.replace("~", "")}%`);
    } else delete cell.dataset.odds;
    this.#describe(cell);
  }

  #describe(cell) {
    const text = this.#odds.get(cell);
    const n = text?.replace("~", "");
    const odds = text && (n === text ? t("{n}% a mine", { n }) : t("About {n}% a mine", { n }));
    const words = [MARKS[this.#marks.get(cell)]?.(), odds].filter(Boolean).join(t(", "));
    if (words) cell.setAttribute("aria-description", words);
    else cell.removeAttribute("aria-description");
  }
}

/** A key to the marks that are in use. @param {Mines.Marks} marks */
export function legend(marks) {
  const used = Object.keys(MARKS).filter((name) => marks[name]?.length);
  const entry = (name) => element("li", {}, element("span", { "data-mark": name }), MARKS[name]());
  return element("ul", { class: "marks-key small", hidden: !used.length }, used.map(entry));
}
