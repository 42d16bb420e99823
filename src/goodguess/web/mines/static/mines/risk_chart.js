// A bar for each risk, over the falling chance of having come so far alive.

import { onChoice, path } from "./svg.js";

const [WIDTH, HEIGHT] = [1000, 100];

export class RiskChart {
  #svg;
  #count;
  #cursor = path("cursor", "");

  /** @param {SVGElement} svg @param {number} count @param {(at: number) => void} choose */
  constructor(svg, count, choose) {
    this.#svg = svg;
    this.#count = Math.max(count, 1);
    svg.append(this.#cursor);
    onChoice(svg, (share) => choose(Math.round(this.#count * share)));
  }

  /** Takes the risky moves, and gives the chance of surviving them all. @param {Mines.JudgedMove[]} risks */
  draw(risks) {
    const y = (chance) => HEIGHT * (1 - chance);
    let alive = 1;
    const falls = risks.map(({ at, risk }) => `H${this.#x(at)}V${y((alive *= 1 - risk))}`);
    const line = `M0 0${falls.join("")}H${WIDTH}`;
    const bars = risks.flatMap(({ at, risk, tone }) => [
      path(`stem ${tone}`, `M${this.#x(at)} ${HEIGHT}V${y(risk)}`),
      path(`dot ${tone}`, `M${this.#x(at)} ${y(risk)}h0`),
    ]);
    const half = path("half", `M0 ${y(0.5)}H${WIDTH}`);
    this.#svg.replaceChildren(path("area", `${line}V${HEIGHT}H0z`), half, path("alive", line), this.#cursor, ...bars);
    return alive;
  }

  /** @param {number} at */
  point(at) {
    this.#cursor.setAttribute("d", `M${this.#x(at)} 0V${HEIGHT}`);
  }

  #x(at) {
    return (WIDTH * at) / this.#count;
  }
}
