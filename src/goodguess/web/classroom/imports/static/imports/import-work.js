// Showing how far a long import is.

import { post } from "../shared/api.js";
import { $, element } from "../shared/dom.js";
import { t } from "../shared/text.js";

const POLL_MS = 300;

/**
 * Without a total, the bar only shows that something is happening.
 * @param {string} words @param {number} [done] @param {number} [total]
 */
export function showWork(words, done, total) {
  const bar = element("progress", { "aria-label": words, max: total || null, value: total ? done : null });
  $("#work").replaceChildren(...(words ? [bar, words] : []));
}

/**
 * Sends a request about the draft at `url`, and meanwhile shows how far its photos are.
 * @template T
 * @param {string} url
 * @param {string} route
 * @param {object} body
 * @returns {Promise<T>}
 */
export async function watch(url, route, body) {
  let working = true;
  const timer = setInterval(async () => {
    const { done, total } = await fetch(`${url}progress/`).then((r) => r.json(), () => ({}));
    if (working && total) showWork(t("Preparing photo {done} of {total}", { done, total }), done, total);
  }, POLL_MS);
  try {
    return await post(url + route, body);
  } finally {
    working = false;
    clearInterval(timer);
  }
}

/**
 * Has the server read the draft at `url`, and gives its answer.
 * @param {string} url
 * @param {object} choices
 * @returns {Promise<{ redirect: string }>}
 */
export function read(url, choices = {}) {
  showWork(t("Reading…"));
  return watch(url, "read/", choices);
}
