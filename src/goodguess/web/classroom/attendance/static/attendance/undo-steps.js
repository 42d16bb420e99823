// What Undo takes back. The server derives the steps from the stored marks, so they outlast a reload.

import { newKey } from "./outbox.js";

/** @typedef {{ key: string, changes: any[] }} Step One action, with a change for each mark that it gave. */

export class UndoSteps {
  /** @type {Step[]} */
  #steps;

  /**
   * @param {Step[]} stored
   * @param {any[]} waiting The fields of the marks that have yet to reach the server.
   * @param {(fields: any) => any} asChange
   */
  constructor(stored, waiting, asChange) {
    this.#steps = stored;
    for (const fields of waiting.filter(({ step }) => step)) {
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
   * @param {any[]} changes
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
   * @param {(change: any) => boolean} stays
   */
  keep(stays) {
    for (const step of this.#steps) step.changes = step.changes.filter(stays);
    this.#steps = this.#steps.filter(({ changes }) => changes.length);
  }
}
