// The speed side of the review: the pace, the pointer's path, and the clicks that could have been spared.

import { $, element, pageData } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { entry, fill, mark } from "./entries.js";
import { PaceChart } from "./pace_chart.js";
import { board, seconds } from "./study.js";
import { Trail } from "./trail.js";

/** @type {Mines.Speed} */
const speed = pageData("speed-data");
const [entries, pathSwitch] = [$("#speed-entries"), $("button#path")];

export class SpeedSide {
  #timeline;
  #chart;
  #trail;
  /** Null until the engine has named them. @type {Mines.JudgedMove[] | null} */
  #patterns = null;
  /** What was chosen from the list, while the timeline stays there. @type {(Mines.Note & { at: number, row: HTMLElement }) | null} */
  note = null;

  /** @param {import("./timeline.js").Timeline} timeline */
  constructor(timeline) {
    this.#timeline = timeline;
    this.#chart = new PaceChart($("svg#pace"), speed, (ms) => timeline.go(this.#count((step) => step.ms <= ms)));
    this.#trail = new Trail($("svg#trail"), board, speed.path);
    $("#top-pace").textContent = this.#chart.top ? t("Fastest stretch: {speed}", { speed: this.#chart.top.toFixed(2) }) : "";
    $("#speed-lists").onchange = () => this.#list();
    this.#list();
  }

  /** @param {Mines.JudgedMove[]} moves */
  name(moves) {
    this.#patterns = moves.filter((move) => move.need?.notable).sort((a, b) => (b.need?.ms ?? 0) - (a.need?.ms ?? 0));
    this.#list();
  }

  /** Call this first whenever the timeline has moved. */
  follow() {
    const { at, playing } = this.#timeline;
    if (playing || this.note?.at !== at) this.note = null;
    mark(entries, this.note ? $("button", this.note.row) : null);
  }

  /** @param {number} ms */
  tick(ms) {
    this.#chart.point(ms);
    this.#trail.draw(pathSwitch.ariaPressed === "true" ? ms : undefined, !this.#timeline.playing && !this.note);
  }

  #count(test) {
    return this.#timeline.steps.filter(test).length;
  }

  /** A note shows the board as it was just before its move. @param {Mines.Note} note */
  #entry(note, ...parts) {
    const choose = () => {
      const at = this.#count((step) => step.number < note.number);
      this.note = { ...note, at, row };
      this.#timeline.go(at);
    };
    const row = entry(choose, undefined, seconds(note.ms), ...parts);
    return row;
  }

  #list() {
    const kind = $("input[name=speed-list]:checked").value;
    if (kind !== "patterns") return fill(entries, speed[kind].map((note) => this.#entry(note, note.words)));
    if (!this.#patterns) return entries.replaceChildren(element("li", { class: "soft" }, t("Naming the patterns…")));
    const rows = this.#patterns.map(({ number, ms, need, cell }) => {
      const { title, rule, marks, missed, ms: taken } = /** @type {Mines.Need} */ (need);
      const open = marks.open?.filter((other) => String(other) !== String(cell));
      const note = { number, ms, words: title, rule, marks: { ...marks, open, played: [cell] } };
      return this.#entry(note, title, missed ? t("overlooked") : t("took {time}", { time: seconds(taken) }));
    });
    fill(entries, rows);
  }
}
