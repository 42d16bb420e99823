// How the player likes to play. A change takes effect at once, and the server remembers it.

import { $, field } from "../shared/dom.js";
import { complain, deliver } from "../shared/retrying.js";

const form = $("#play-settings form");
const [marks, chords, cell] = ["marks", "chords", "cell"].map((name) => field(form, name));
/** @type {Promise<unknown>} */
let saved = Promise.resolve();

export const settings = () => ({ marks: marks.checked, chords: chords.checked, cell: Number(cell.value) });

/** @param {(event: Event) => void} callback */
export function onSettings(callback) {
  form.addEventListener("change", callback);
}

onSettings(({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  // One at a time, so that the last change is the one that is kept.
  saved = saved.then(() => deliver(form.dataset.url, { [name]: settings()[name] }, { keepalive: true })).catch(complain);
});
