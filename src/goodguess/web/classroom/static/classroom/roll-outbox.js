// A lesson's marks, on their way through the outbox.

import { Outbox } from "./outbox.js";

export class RollOutbox extends Outbox {
  #lesson;
  #stored;

  /** `onChange(statuses)` gets what the server holds, whenever that or the waiting marks change. */
  constructor(lesson, onChange) {
    const names = new Map(lesson.roll.map(({ id, name }) => [id, name]));
    const stored = { statuses: Object.fromEntries(lesson.roll.map(({ id, status }) => [id, status])) };
    super(`${lesson.url} ${lesson.started}`, {
      describe: ({ id }) => names.get(id),
      answered: ({ statuses }) => (stored.statuses = statuses),
      changed: () => onChange(stored.statuses),
    });
    this.#lesson = lesson;
    this.#stored = stored;
  }

  /**
   * Marks students over the status `was`, by default the one on show. With `ifUnmarked`, those who
   * turn out to have a mark keep it, and the teacher is not asked.
   */
  give(students, status, { was, ifUnmarked = false } = {}) {
    const { url, started, batch } = this.#lesson;
    const marks = students.map(({ id, status: shown }) => ({ id, status, was: was ?? shown, ifUnmarked, at: Date.now() }));
    for (const student of students) student.status = status;
    this.add(marks.map((fields) => ({ url, started, batch, target: fields.id, fields })));
  }

  /** Gives each student the stored status, or else the latest that is still on its way. */
  update(roll) {
    const latest = new Map(this.waiting.map(({ fields }) => [fields.id, fields.status]));
    for (const each of roll) {
      each.status = latest.get(each.id) ?? this.#stored.statuses[each.id] ?? each.status;
      each.unsaved = latest.has(each.id);
    }
  }
}
