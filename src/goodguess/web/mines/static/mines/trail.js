// The pointer's path, drawn over a board: faintly up to now, and boldly for the last moments.

import { path } from "./svg.js";

const RECENT_MS = 1500;

const line = (points) => points.map(([, x, y], index) => `${index ? "L" : "M"}${x} ${y}`).join("");

export class Trail {
  #svg;
  #points;
  #parts = ["earlier", "recent", "tip"].map((name) => path(name, ""));

  /** @param {SVGElement} svg @param {Mines.Board} board @param {Mines.Speed["path"]} points */
  constructor(svg, board, points) {
    this.#svg = svg;
    this.#points = points;
    svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    svg.append(...this.#parts);
  }

  /** While a game plays, only its last moments are drawn. With no time, nothing is. @param {number} [ms] */
  draw(ms, whole = true) {
    this.#svg.toggleAttribute("hidden", ms === undefined);
    if (ms === undefined) return;
    const past = this.#points.filter(([at]) => at <= ms);
    const recent = past.slice(Math.max(0, past.findLastIndex(([at]) => at < ms - RECENT_MS)));
    const lines = [whole ? line(past) : "", line(recent), past.length ? `${line(past.slice(-1))}h0` : ""];
    this.#parts.forEach((part, index) => part.setAttribute("d", lines[index]));
  }
}
