// Marks on their way to the server. They go in order, one request at a time, and wait on a shelf in
// the browser's storage until the server has them, so that neither a reload nor an outage loses one.
//
// A mark is { url, started, since, target, fields }. `target` names what it changes, and `fields` are sent:
// in a list of up to `batch` marks if it has that, or else alone. A mark that cannot go waits for the
// teacher, with `theirs` if another tab changed its target first, or with a `refusal`.

import { EDITION, post } from "../shared/api.js";
import { insist, promptly } from "../shared/retrying.js";
import { OutboxView } from "./outbox-view.js";

const SHELF = "goodguess marks ";

export const newKey = () => crypto.getRandomValues(new BigUint64Array(2)).join("x");
const differs = ({ status, annotate, note }, theirs) => status !== theirs.status || (annotate && note !== theirs.note);

/** The shelves that this page has opened. */
const opened = new Set();

/** The names of the shelves on which other pages have left marks. */
export function otherShelves() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(SHELF));
    return keys.map((key) => key.slice(SHELF.length)).filter((name) => !opened.has(name));
  } catch {
    return [];
  }
}

/**
 * @template {Marks.Fields} F
 * @template {Marks.Saved} A
 */
export class Outbox {
  #shelf;
  /** @type {Marks.Queued<F>[]} */
  #marks;
  #page;
  #view;
  #sending = false;
  /** @type {Trouble | null} */
  #trouble = null;

  /**
   * What `page.heard()` gives goes with each request. Without a page, this only sends what another
   * page left behind, and points there if the teacher is needed.
   * @param {string} name @param {Marks.Page<F, A>} [page]
   */
  constructor(name, page) {
    opened.add(name);
    this.#shelf = SHELF + name;
    this.#page = page;
    this.#view = new OutboxView(this, page?.describe);
    this.#marks = this.#reshelve((marks) => marks);
    // This may overtake a request in flight, which is harmless: it begins with the same marks.
    addEventListener("pagehide", () => this.waiting.length && this.#post(this.#batch()).catch(() => {}));
  }

  get waiting() {
    return this.#marks.filter(({ theirs, refusal }) => !theirs && !refusal);
  }

  get held() {
    return this.#marks.filter(({ theirs, refusal }) => theirs || refusal);
  }

  /**
   * A new mark settles any question about its target, unless that would lose a note.
   * @param {Marks.Mark<F>[]} marks
   */
  add(marks) {
    const settles = (old) => marks.some(({ target, fields }) => target === old.target && (fields.annotate || !old.fields.annotate));
    const stamp = () => ({ key: newKey(), edition: EDITION, page: location.pathname });
    this.#swap(this.held.filter(settles), marks.map((mark) => ({ ...mark, ...stamp() })));
    this.send();
  }

  /** Sends held marks after all, over what the teacher has now been shown. @param {Marks.Queued<F>[]} held */
  overrule(held) {
    this.#swap(held, []);
    const over = (theirs) => theirs && { was: theirs.status, wasNote: theirs.note };
    this.add(held.map(({ theirs, refusal, ...mark }) => ({ ...mark, fields: { ...mark.fields, ...over(theirs) } })));
    this.#page?.changed();
  }

  /** @param {Marks.Queued<F>[]} held */
  discard(held) {
    this.#swap(held, []);
    this.#show();
  }

  async send() {
    this.#show();
    if (this.#sending) return;
    this.#sending = true;
    const tell = (error) => {
      this.#trouble = error;
      this.#show();
    };
    while (this.waiting.length) {
      let sent;
      try {
        const answer = await insist(() => this.#post((sent = this.#batch())), { tell, atStake: () => this.#page });
        this.#settle(sent, answer.unseen ?? {});
        this.#page?.answered(answer, sent[0].fields);
      } catch (error) {
        // The shelf does not keep the refusal, so a reload tries again.
        for (const mark of sent) mark.refusal = error.message;
      }
      this.#show();
      this.#page?.changed();
    }
    this.#sending = false;
  }

  #show() {
    this.#view.show(this.#trouble);
  }

  #batch() {
    const [{ url, edition, batch = 1 }] = this.waiting;
    const marks = this.waiting.slice(0, batch);
    const end = marks.findIndex((mark) => mark.url !== url || mark.edition !== edition);
    return end < 0 ? marks : marks.slice(0, end);
  }

  /** @returns {Promise<A>} */
  #post(sent) {
    const [{ url, started, since, edition, batch }] = sent;
    const marks = sent.map(({ key, fields }) => ({ key, ...fields }));
    return post(url, { started, since, ...this.#page?.heard?.(), ...(batch ? { marks } : marks[0]) }, { edition, keepalive: true, ...promptly() });
  }

  /** Where another tab was first, all that this one did to the target becomes one question. */
  #settle(sent, unseen) {
    const theirs = new Map(sent.filter(({ key }) => unseen[key]).map(({ key, target }) => [target, unseen[key]]));
    const stopped = this.waiting.filter((mark) => theirs.has(mark.target) && (unseen[mark.key] || !sent.includes(mark)));
    const questions = new Map();
    for (const mark of stopped) {
      const fields = { ...questions.get(mark.target)?.fields, ...mark.fields };
      questions.set(mark.target, { ...mark, fields, theirs: theirs.get(mark.target) });
    }
    const open = [...questions.values()].filter(({ fields, theirs }) => !fields.ifUnmarked && differs(fields, theirs));
    this.#swap([...sent, ...stopped], open);
  }

  #swap(gone, added) {
    const keys = new Set(gone.map(({ key }) => key));
    const change = (marks) => [...marks.filter(({ key }) => !keys.has(key)), ...added];
    this.#marks = change(this.#marks);
    this.#reshelve(change);
  }

  /** Changes what is stored rather than replacing it, since another tab may have marks there. */
  #reshelve(change) {
    try {
      const marks = change(JSON.parse(localStorage.getItem(this.#shelf) ?? "null") ?? []);
      if (marks.length) localStorage.setItem(this.#shelf, JSON.stringify(marks));
      else localStorage.removeItem(this.#shelf);
      return marks;
    } catch {
      // Storage is switched off or full. The marks are still sent from memory.
      return [];
    }
  }
}
