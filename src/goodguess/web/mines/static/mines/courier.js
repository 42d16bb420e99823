// Carries moves to the server in order: one request at a time, with all that has queued up.
//
// A batch says how many moves came before it, so the server can tell a repeat from a conflict.
// A new game waits in the same queue, so a click straight after F2 lands on the new field.

import { post } from "../shared/api.js";
import { insist, promptly } from "../shared/retrying.js";

const KEPT = "mines.unsent";

/** @param {Mines.Game} game @param {string} what */
export const gameUrl = (game, what) => `/mines/games/${game.key}/${what}/`;

export class Courier {
  /** @type {{ move?: Mines.Move, field?: object }[]} */
  #queue = [];
  #busy = false;
  #listener;

  /** @param {Mines.Game} game @param {Mines.CourierListener} listener */
  constructor(game, listener) {
    this.game = game;
    this.#listener = listener;
  }

  get idle() {
    return !this.#queue.length;
  }

  get restarting() {
    return this.#queue.some((job) => job.field);
  }

  /** @param {Mines.Move} move */
  move(move) {
    this.#queue.push({ move });
    this.#deliver();
  }

  /** @param {object} field */
  start(field) {
    this.#queue.push({ field });
    this.#deliver();
  }

  /** Asks whether another page has moved on. */
  check() {
    this.#deliver();
  }

  /** Turns to a game that was started some other way. @param {Mines.Game} game */
  switchTo(game) {
    this.game = game;
    this.#queue = [];
  }

  /** Keeps what the server may not have yet, for the page that replaces this one. @param {number} ms */
  keep(ms) {
    if (this.restarting) return;
    const { key, played } = this.game;
    sessionStorage.setItem(KEPT, JSON.stringify({ key, played, ms, moves: this.#batch() }));
  }

  /** Sends what the last page kept, and gives the time on its timer. */
  recover() {
    const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
    sessionStorage.removeItem(KEPT);
    if (kept?.key !== this.game.key) return 0;
    // They go as they were made, so that the server can tell its own copy from another tab's moves.
    if (kept.moves.length) {
      this.game = { ...this.game, played: kept.played };
      this.#queue = kept.moves.map((move) => ({ move }));
      this.#deliver();
    }
    return kept.ms;
  }

  #batch() {
    const end = this.#queue.findIndex((job) => job.field);
    return this.#queue.slice(0, end < 0 ? undefined : end).map((job) => job.move);
  }

  async #deliver() {
    if (this.#busy) return;
    this.#busy = true;
    const tell = (error) => error && this.#listener.unreachable(error);
    do {
      try {
        await insist(() => this.#send(), { tell, atStake: () => !this.idle });
      } catch (error) {
        this.#queue = [];
        this.#listener.refused(error);
      }
    } while (!this.idle);
    this.#busy = false;
  }

  async #send() {
    const { game } = this;
    const [field, moves] = [this.#queue[0]?.field, this.#batch()];
    /** @type {Mines.Update} */
    const answer = await (field
      ? post("/mines/games/", field, promptly())
      : post(gameUrl(game, "moves"), { after: game.played, moves }, promptly()));
    if (game !== this.game) return;
    this.#queue.splice(0, field ? 1 : moves.length);
    // Moves that were aimed at a board which has since changed could hit anything.
    if (answer.overtaken) this.#queue.splice(0, this.#batch().length);
    this.game = { ...game, ...answer };
    this.#listener.answered(answer, moves);
  }
}
