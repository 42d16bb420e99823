// The statistics: switches between kinds of game, and has missing losses worked out.

import { $ } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";

const chooser = $("select#kind");
let work;

/** Draws these parts afresh, and leaves the focus where it is. */
async function refresh(selectors, signal) {
  const response = await fetch(`?kind=${chooser.value}`, { signal });
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const selector of selectors) $(selector).replaceWith($(selector, fresh));
}

async function analyse(signal) {
  let left = Number($("#results").dataset.pending);
  if (!left) return;
  while (left) {
    $("#pending").textContent = tn("Working out the loss of {n} game…", "Working out the losses of {n} games…", left);
    /** @type {{ left: number } | null} */
    const answer = await askEngine("analyse/", { kind: chooser.value }, { place: $("#skill"), signal });
    if (!answer) return;
    ({ left } = answer);
  }
  await refresh(["#skill", "#recent"], signal);
}

async function update(switched) {
  work?.abort();
  const { signal } = (work = new AbortController());
  try {
    if (switched) await refresh(["#results"], signal);
    await analyse(signal);
  } catch (error) {
    if (signal.aborted) return;
    const unreachable = error instanceof TypeError;
    $("#pending").textContent = unreachable ? t("Goodguess is not answering. Is it still running?") : error.message;
  }
}

chooser.addEventListener("change", () => {
  history.replaceState(null, "", `?kind=${chooser.value}`);
  update(true);
});
update(false);
