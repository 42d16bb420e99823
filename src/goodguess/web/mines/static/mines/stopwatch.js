// A game has two times: the timer, which stands still in a pause, and the full time, which counts.

import { $ } from "../shared/dom.js";

const SLEEP_MS = 5000;
const JUMP_MS = 1000;

const wallLead = () => Date.now() - performance.now();
let lead = wallLead();
const [loaded] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let offset = Number($("[data-now]").dataset.now) * 1000 - (loaded?.responseStart ?? 0);

/** The server's time. It never runs backwards, and unlike `performance.now()` it runs on in sleep. */
function now() {
  const jump = wallLead() - lead;
  lead += jump;
  if (jump > JUMP_MS) offset += jump;
  return performance.now() + offset;
}

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  /** @type {number | null} */
  #began = null;
  #ticked;
  #alarm;
  #listener;

  /**
   * `second` is called whenever the seconds may have changed.
   * @param {{ second(n: number): void, slept(): void }} listener
   */
  constructor(listener) {
    this.#listener = listener;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : this.#awake() - this.#since));
  }

  /** Since the first cell was opened, pauses included. */
  get fullMs() {
    return this.#began === null ? this.ms : Math.round(now() - this.#began);
  }

  /** The pauses that have ended. */
  get pausedMs() {
    return this.#since === null || this.#began === null ? 0 : Math.round(this.#since - this.#banked - this.#began);
  }

  /** What `set` needs to bring both times back. @returns {Mines.Times} */
  get times() {
    return { ms: this.ms, state: this.#began === null ? "ready" : "playing", started: this.#began };
  }

  start() {
    if (this.#since !== null) return;
    this.#since = this.#ticked = now();
    this.#began ??= this.#since - this.#banked;
    this.#tick();
  }

  /** Stops the timer. The full time runs on. */
  stop() {
    this.#banked = this.ms;
    this.#since = null;
    this.#tick();
  }

  /** Stops at a game's times, as the server gives them. @param {Mines.Times} times */
  set({ ms, state, started }) {
    this.#since = null;
    this.#banked = ms;
    this.#began = state === "playing" ? Math.min(started ?? Infinity, now() - ms) : null;
    this.#tick();
  }

  /** Now, or the last tick if the ticks have been missing for so long that the computer slept. */
  #awake() {
    return now() - this.#ticked > SLEEP_MS ? this.#ticked : now();
  }

  #tick() {
    clearTimeout(this.#alarm);
    if (this.#since !== null) {
      if (now() - this.#ticked > SLEEP_MS) {
        this.stop();
        return this.#listener.slept();
      }
      this.#ticked = now();
      this.#alarm = setTimeout(() => this.#tick(), 1000 - (this.ms % 1000));
    }
    this.#listener.second(Math.floor(this.ms / 1000));
  }
}
