// Pages whose #results wait for the engine: a #pending notice says which action works off a batch.

import { $ } from "../shared/dom.js";
import { askEngine } from "../shared/engines.js";
import { toast } from "../shared/prompts.js";
import { t, tn } from "../shared/text.js";

/**
 * Replaces the results alone, so that the focus stays where it is. Gives the page as it was served.
 * @param {AbortSignal} signal
 */
export async function refresh(signal) {
  const html = await fetch(location.href, { signal }).then((response) => response.text()).catch(() => "");
  if (signal.aborted) return null;
  const served = new DOMParser().parseFromString(html, "text/html");
  const results = $("#results", served);
  if (!results) {
    toast(t("Goodguess is not answering. Is it still running?"), "bad");
    return null;
  }
  $("#results").replaceWith(results);
  workOff(signal);
  return served;
}

/** @param {AbortSignal} signal */
export async function workOff(signal) {
  const place = $("#pending");
  if (!place) return;
  try {
    for (let answer; (answer = await askEngine(place.dataset.url, {}, { place, signal })); ) {
      if (!answer.pending) return void refresh(signal);
      $("p", place).textContent = tn("{n} game is still to be analysed.", "{n} games are still to be analysed.", answer.pending);
    }
  } catch (error) {
    toast(error.message, "bad");
  }
}
