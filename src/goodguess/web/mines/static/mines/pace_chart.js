// A bar for the 3BV/s of each stretch of a game, and a line for the whole game's.

import { onChoice, path } from "./svg.js";

const [WIDTH, HEIGHT] = [1000, 100];
const MOST_BARS = 30;
// With fewer, a bar would show only whether a click happened to fall in it.
const UNITS_A_BAR = 4;

export class PaceChart {
  #ms;
  #cursor = path("cursor", "");
  /** The 3BV/s of the highest bar. */
  top;

  /**
   * @param {SVGElement} svg
   * @param {{ ms: number, pace: number[] }} game
   * @param {(ms: number) => void} choose
   */
  constructor(svg, { ms, pace }, choose) {
    this.#ms = Math.max(ms, 1);
    const count = Math.max(1, Math.min(MOST_BARS, Math.floor(pace.length / UNITS_A_BAR)));
    const solved = Array(count).fill(0);
    for (const at of pace) solved[Math.min(count - 1, Math.floor((count * at) / this.#ms))] += 1;
    const most = Math.max(...solved, 1);
    this.top = ms ? (1000 * count * Math.max(...solved)) / ms : 0;
    const [width, y] = [WIDTH / count, (units) => HEIGHT * (1 - units / most)];
    const bars = solved.map((units, index) => `M${index * width + 1} ${HEIGHT}V${y(units)}h${width - 2}V${HEIGHT}z`);
    svg.append(path("bars", bars.join("")), path("mean", `M0 ${y(pace.length / count)}H${WIDTH}`), this.#cursor);
    onChoice(svg, (share) => choose(share * ms));
  }

  /** @param {number} ms */
  point(ms) {
    this.#cursor.setAttribute("d", `M${(WIDTH * ms) / this.#ms} 0V${HEIGHT}`);
  }
}
