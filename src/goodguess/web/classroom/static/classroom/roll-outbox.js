// Marks on their way to the server. They go in order, one request at a time, and wait in the
// browser's storage until the server has them, so that neither a reload nor an outage loses one.

import { Unreachable, post } from "../shared/api.js";

const RETRY_MS = 1000;

const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join("x");

export class Outbox {
  #lesson;
  #shelf;
  #sending = false;
  #retry;
  #onSaved;
  #onFailed;

  constructor(lesson, { onSaved, onFailed }) {
    this.#lesson = lesson;
    // Another data folder, served at the same address, may have a lesson with the same number.
    this.#shelf = `goodguess ${lesson.url} ${lesson.started}`;
    this.#onSaved = onSaved;
    this.#onFailed = onFailed;
    this.waiting = this.#reshelve((marks) => marks);
    // This may overtake a request in flight, which is harmless: it begins with the same marks.
    addEventListener("pagehide", () => this.waiting.length && this.#post().catch(() => {}));
  }

  add(id, status) {
    const mark = { key: newKey(), id, status, at: Date.now() };
    this.waiting.push(mark);
    this.#reshelve((marks) => [...marks, mark]);
    this.send();
  }

  async send() {
    if (this.#sending || !this.waiting.length) return;
    this.#sending = true;
    clearTimeout(this.#retry);
    let sent;
    try {
      sent = await this.#post();
    } catch (error) {
      if (error instanceof Unreachable) this.#retry = setTimeout(() => this.send(), RETRY_MS);
      return this.#onFailed(error);
    } finally {
      this.#sending = false;
    }
    const unsent = (marks) => marks.filter(({ key }) => !sent.keys.has(key));
    this.waiting = unsent(this.waiting);
    this.#reshelve(unsent);
    this.#onSaved(sent.statuses);
    this.send();
  }

  async #post() {
    const marks = this.waiting.slice(0, this.#lesson.batch);
    const { statuses } = await post(this.#lesson.url, { marks }, { keepalive: true });
    return { statuses, keys: new Set(marks.map(({ key }) => key)) };
  }

  /** Changes what is stored rather than replacing it, since another tab may have marks there. */
  #reshelve(change) {
    try {
      const marks = change(JSON.parse(localStorage.getItem(this.#shelf)) ?? []);
      if (marks.length) localStorage.setItem(this.#shelf, JSON.stringify(marks));
      else localStorage.removeItem(this.#shelf);
      return marks;
    } catch {
      // Storage is switched off or full. The marks are still sent from memory.
      return [];
    }
  }
}
