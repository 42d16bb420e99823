// A lesson's roll as this page knows it: what is stored, under the marks that are on their way.

import { Outbox } from "./outbox.js";
import { UndoSteps } from "./undo-steps.js";

const LISTEN_MS = 1000;

/** Asks for the marks that colleagues or other devices give, for as long as the page is in view. */
async function listen(lesson, onNews) {
  for (;;) {
    await new Promise((wake) => setTimeout(wake, LISTEN_MS));
    if (document.hidden) continue;
    const { since, version } = lesson;
    // A failure is left for the next mark to report, which has something at stake.
    const news = await fetch(`${lesson.news}?${new URLSearchParams({ since, version })}`)
      .then((answer) => (answer.ok ? answer.json() : null))
      .catch(() => null);
    if (news && (news.since > since || news.roll)) onNews(news);
  }
}

/** @extends {Outbox<Roll.Fields, Roll.Saved<Roll.Student>>} */
export class RollOutbox extends Outbox {
  #lesson;
  #stored;

  /**
   * `onChange(gone)` is called when the roll or its marks change, with any who are off the roll.
   * @param {Roll.Lesson} lesson @param {(gone: Roll.Student[]) => void} onChange
   */
  constructor(lesson, onChange) {
    const names = new Map(lesson.roll.map(({ id, name }) => [id, name]));
    const stored = Object.fromEntries(lesson.roll.map(({ id, status }) => [id, status]));
    const gone = [];
    const hear = ({ statuses, since, version, roll }) => {
      // An answer may be overtaken by a later one.
      if (since >= lesson.since) Object.assign(stored, statuses);
      lesson.since = Math.max(since, lesson.since);
      if (!roll) return;
      const known = new Map(lesson.roll.map((student) => [student.id, student]));
      for (const { id, name, status } of roll) {
        names.set(id, name);
        stored[id] ??= status;
      }
      Object.assign(lesson, { version, roll: roll.map((student) => known.get(student.id) ?? student) });
      gone.push(...[...known.values()].filter((student) => !lesson.roll.includes(student)));
    };
    const changed = () => {
      this.#update();
      onChange(gone.splice(0));
    };
    super(`${lesson.url} ${lesson.started}`, {
      describe: ({ id }) => names.get(id),
      heard: () => ({ version: lesson.version }),
      answered: hear,
      changed,
    });
    listen(lesson, (news) => {
      hear(news);
      changed();
    });
    this.#lesson = lesson;
    this.#stored = stored;
    const waiting = this.waiting.map(({ fields }) => fields);
    /** @type {UndoSteps<Roll.Change, Roll.Fields>} */
    this.steps = new UndoSteps(lesson.steps, waiting, ({ id, was, status }) => ({ place: id, before: was, given: status }));
    this.#update();
  }

  /** @param {number | undefined} id */
  student(id) {
    return this.#lesson.roll.find((student) => student.id === id);
  }

  /**
   * With `ifUnmarked`, those who turn out to have a mark keep it, and the teacher is not asked.
   * @param {Roll.Student[]} students
   * @param {Marks.Status} status
   * @param {{ ifUnmarked?: boolean, correcting?: boolean }} options
   */
  give(students, status, { ifUnmarked = false, ...more } = {}) {
    const step = this.steps.add(students.map(({ id, status: before }) => ({ place: id, before, given: status, ...more })));
    this.#send(students.map(({ id, status: was }) => ({ id, status, was, ifUnmarked, step })));
  }

  /**
   * Takes back the last step, and gives its changes. Of several students, one who has since been
   * marked on another device keeps that mark. For a single student, the teacher is asked.
   */
  undo() {
    const { key, changes = [] } = this.steps.take() ?? {};
    const undone = changes.filter(({ place, given }) => changes.length === 1 || this.student(place).status === given);
    this.#send(undone.map(({ place, before, given }) => ({ id: place, status: before, was: given, step: key, undo: true })));
    return undone;
  }

  #send(marks) {
    const { url, started, since, batch } = this.#lesson;
    this.add(marks.map((fields) => ({ url, started, since, batch, target: fields.id, fields: { ...fields, at: Date.now() } })));
    this.#update();
  }

  #update() {
    const latest = new Map(this.waiting.map(({ fields }) => [fields.id, fields.status]));
    for (const each of this.#lesson.roll) {
      each.status = latest.get(each.id) ?? this.#stored[each.id];
      each.unsaved = latest.has(each.id);
    }
    const onRoll = new Set(this.#lesson.roll.map(({ id }) => id));
    this.steps.keep(({ place }) => onRoll.has(place));
  }
}
