// The register on paper. The lessons go in blocks that fit across a sheet, each with every name and
// the scores, and a table's head repeats on every sheet that it runs to.

import { element } from "../shared/dom.js";
import { t } from "../shared/text.js";

const LESSONS_ON_A_SHEET = 30;

/**
 * Copies the rows of the grid as they stand, so the paper has the order and the search on screen.
 * @param {HTMLElement} grid
 * @param {string} className
 * @param {{ words: string }[]} lessons
 */
export function paperTables(grid, className, lessons) {
  const blocks = Math.ceil(lessons.length / LESSONS_ON_A_SHEET);
  const edge = (block) => Math.floor((lessons.length * block) / blocks);
  return Array.from({ length: blocks }, (_, block) => {
    const [from, to] = [edge(block), edge(block + 1)];
    const [head, ...rows] = [...grid.children].map(({ children }, row) => {
      const [name, ...rest] = children;
      const cells = [name, ...rest.slice(from, to), ...rest.slice(-2)];
      const copy = (cell) => element(row && cell !== name ? "td" : "th", { class: cell.className }, [...cell.cloneNode(true).childNodes]);
      return element("tr", {}, cells.map(copy));
    });
    const dates = t("{first} to {last}", { first: lessons[from].words, last: lessons[to - 1].words });
    const title = element("td", { colspan: to - from + 3 }, element("b", {}, className), " · ", dates);
    return element("table", {}, element("thead", {}, element("tr", { class: "title" }, title), head), element("tbody", {}, rows));
  });
}
