// Marks on their way to the server. They go in order, one request at a time, and wait in the
// browser's storage until the server has them, so that neither a reload nor an outage loses one.

import { Unreachable, post } from "../shared/api.js";
import { $ } from "../shared/dom.js";
import { tn } from "../shared/text.js";

const RETRY_MS = 1000;

const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join("x");

export class Outbox {
  #lesson;
  #shelf;
  #sending = false;
  #retry;
  #onSaved;

  constructor(lesson, onSaved) {
    this.#lesson = lesson;
    // Another data folder, served at the same address, may have a lesson with the same number.
    this.#shelf = `goodguess ${lesson.url} ${lesson.started}`;
    this.#onSaved = onSaved;
    this.waiting = this.#reshelve((marks) => marks);
    // This may overtake a request in flight, which is harmless: it begins with the same marks.
    addEventListener("pagehide", () => this.waiting.length && this.#post().catch(() => {}));
    addEventListener("beforeunload", (event) => $("#unsaved").textContent && event.preventDefault());
  }

  /** With `ifUnmarked`, the server passes over a student who has a mark by the time it hears. */
  add(ids, status, ifUnmarked = false) {
    const added = ids.map((id) => ({ key: newKey(), id, status, ifUnmarked, at: Date.now() }));
    this.waiting.push(...added);
    this.#reshelve((marks) => [...marks, ...added]);
    this.send();
  }

  /** Gives each student the server's status, if there is one, and then the marks still waiting. */
  update(roll, statuses = {}) {
    const latest = new Map(this.waiting.map(({ id, status }) => [id, status]));
    for (const each of roll) each.status = latest.get(each.id) ?? statuses[each.id] ?? each.status;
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
      return this.#warn(error);
    } finally {
      this.#sending = false;
    }
    const unsent = (marks) => marks.filter(({ key }) => !sent.keys.has(key));
    this.waiting = unsent(this.waiting);
    this.#reshelve(unsent);
    $("#unsaved").textContent = "";
    this.#onSaved(sent.statuses);
    this.send();
  }

  #warn(error) {
    const count = this.waiting.length;
    const held = tn("{n} mark is not saved yet.", "{n} marks are not saved yet.", count);
    const words = `${error.message} ${held}`;
    // Setting the same words at each retry would make a screen reader repeat them.
    if ($("#unsaved").textContent !== words) $("#unsaved").textContent = words;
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
