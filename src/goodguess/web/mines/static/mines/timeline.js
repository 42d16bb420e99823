// A game's moves on a board, forwards and backwards. `at` is how many of them have been made.

export class Timeline {
  #board;
  #drawn = 0;
  /** @type {number | null} */
  #frame = null;
  #changed;
  at = 0;
  speed = 1;

  /**
   * `changed()` is called when `at` moves, or playing stops; `tick(ms)` as the clock runs.
   * @param {Mines.Board} board
   * @param {{ rows: string[], steps: Mines.Step[] }} game
   * @param {{ changed(): void, tick(ms: number): void }} listener
   */
  constructor(board, { rows, steps }, { changed, tick }) {
    this.steps = steps;
    this.tick = tick;
    this.#board = board;
    this.#changed = changed;
    board.draw(rows);
    const grid = rows.map((line) => [...line]);
    for (const step of steps) {
      step.undo = step.changes.map(([row, column]) => [row, column, grid[row][column]]);
      for (const [row, column, symbol] of step.changes) grid[row][column] = symbol;
    }
  }

  get step() {
    return this.steps[this.at - 1];
  }

  get playing() {
    return this.#frame !== null;
  }

  /** Shows the board as it was after this many moves. @param {number} count */
  draw(count) {
    const apply = (changes) => changes.forEach((change) => this.#board.show(...change));
    while (this.#drawn < count) apply(this.steps[this.#drawn++].changes);
    while (this.#drawn > count) apply(this.steps[--this.#drawn].undo);
  }

  /** @param {number} at */
  go(at) {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.at = Math.max(0, Math.min(at, this.steps.length));
    this.#changed();
  }

  play() {
    if (this.at === this.steps.length) this.at = 0;
    let [ms, last] = [this.step?.ms ?? 0, null];
    const advance = (now) => {
      ms += (now - (last ?? now)) * this.speed;
      last = now;
      const before = this.at;
      while (this.steps[this.at]?.ms <= ms) this.at += 1;
      if (this.at === this.steps.length) return this.go(this.at);
      if (this.at !== before) this.#changed();
      this.tick(ms);
      this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
    this.#changed();
  }
}
