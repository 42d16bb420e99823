// The projector page keeps its code and count fresh, and says so when it cannot.

import { $, pageData } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";

const ASK_MS = 600;
const GIVE_UP_MS = 5000;
const ADVISE_AFTER_MS = 40_000;

/**
 * @typedef {object} State
 * @property {string} link
 * @property {string} address
 * @property {string} code
 * @property {number} size
 * @property {string} modules
 * @property {number} checked_in
 * @property {number} students
 * @property {number} questions
 * @property {boolean} reached
 * @property {string} problem
 * @property {boolean} [closed]
 */

const opened = Date.now();

/**
 * Leaves equal words alone, or a screen reader would repeat them.
 * @param {string} selector
 * @param {string} words
 */
function write(selector, words) {
  if ($(selector).textContent !== words) $(selector).textContent = words;
}

/** @param {State} state */
function show(state) {
  $("#qr").setAttribute("viewBox", `0 0 ${state.size} ${state.size}`);
  $("#qr path").setAttribute("d", state.modules);
  $("#link").setAttribute("href", state.link);
  write("#address", state.address);
  write("#code", state.code);
  write("#count", t("{n} of {students} checked in", { n: state.checked_in, students: state.students }));
  write("#questions", state.questions ? tn("{n} phone to look at", "{n} phones to look at", state.questions) : "");
  write("#problem", state.problem);
  $("#advice").hidden = state.reached || Date.now() - opened < ADVISE_AFTER_MS;
}

async function listen() {
  /** @type {State | null} */
  const state = await fetch($("#board").dataset.news + location.search, { signal: AbortSignal.timeout(GIVE_UP_MS) })
    .then((answer) => (answer.ok ? answer.json() : null))
    .catch(() => null);
  if (state?.closed) return location.reload();
  $("#board").classList.toggle("stale", !state);
  if (state) show(state);
  else write("#problem", t("Goodguess is not answering, so this code will not work. Those who are in stay in, and nobody is marked absent."));
  setTimeout(listen, ASK_MS);
}

show(pageData("check-in"));
setTimeout(listen, ASK_MS);
