/** Playing time. `onSecond` hears the whole seconds whenever they may have changed. */
export class Stopwatch {
  #banked = 0;
  #since = null;
  #alarm;
  #onSecond;

  constructor(onSecond) {
    this.#onSecond = onSecond;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  start() {
    if (this.#since !== null) return;
    this.#since = performance.now();
    this.#tick();
  }

  /** Stops where it is, or at the given time. */
  stop(ms = this.ms) {
    this.#banked = ms;
    this.#since = null;
    this.#tick();
  }

  #tick() {
    const { ms } = this;
    clearTimeout(this.#alarm);
    if (this.#since !== null) this.#alarm = setTimeout(() => this.#tick(), 1000 - (ms % 1000));
    this.#onSecond(Math.floor(ms / 1000));
  }
}
