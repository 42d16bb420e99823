// Showing how far a long import is.

import { post } from "../shared/api.js";
import { $, element } from "../shared/dom.js";
import { t } from "../shared/text.js";

const POLL_MS = 300;

/** Without a total, the bar only shows that something is happening. */
export function showWork(words, done, total) {
  const bar = element("progress", { "aria-label": words, max: total || null, value: total ? done : null });
  $("#work").replaceChildren(...(words ? [bar, words] : []));
}

/** Has the server read the draft at `url`, and gives its answer. */
export async function read(url, choices = {}) {
  let reading = true;
  showWork(t("Reading…"));
  const watch = setInterval(async () => {
    const { done, total } = await fetch(`${url}progress/`).then((r) => r.json(), () => ({}));
    if (reading && total) showWork(t("Preparing photo {done} of {total}", { done, total }), done, total);
  }, POLL_MS);
  try {
    return await post(`${url}read/`, choices);
  } finally {
    reading = false;
    clearInterval(watch);
  }
}
