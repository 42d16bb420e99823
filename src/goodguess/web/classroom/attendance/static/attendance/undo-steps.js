// What Undo takes back. The server derives the steps from the stored marks, so they outlast a reload.

import { newKey } from "./outbox.js";

/**
 * @template Change
 * @template {Marks.Fields} F
 */
export class UndoSteps {
  /** @type {Marks.Step<Change>[]} */
  #steps;

  /**
   * @param {Marks.Step<Change>[]} stored
   * @param {F[]} waiting The fields of the marks that have yet to reach the server.
   * @param {(fields: F) => Change} asChange
   */
  constructor(stored, waiting, asChange) {
    this.#steps = stored;
    for (const fields of waiting) {
      if (!fields.step) continue;
      const step = this.#steps.find(({ key }) => key === fields.step);
      if (fields.undo) this.#steps = this.#steps.filter((each) => each !== step);
      else if (step) step.changes.push(asChange(fields));
      else this.#steps.push({ key: fields.step, changes: [asChange(fields)] });
    }
  }

  get last() {
    return this.#steps.at(-1);
  }

  /**
   * Gives the key that the step's marks must carry.
   * @param {Change[]} changes
   */
  add(changes) {
    const key = newKey();
    this.#steps.push({ key, changes });
    return key;
  }

  take() {
    return this.#steps.pop();
  }

  /**
   * Drops the changes that can no longer be undone, and any step that this empties.
   * @param {(change: Change) => boolean} stays
   */
  keep(stays) {
    for (const step of this.#steps) step.changes = step.changes.filter(stays);
    this.#steps = this.#steps.filter(({ changes }) => changes.length);
  }
}
