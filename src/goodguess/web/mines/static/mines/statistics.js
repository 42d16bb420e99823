// The statistics and the history: filters apply at once, and pending games are worked off.

import { $, field } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t, tn } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";

const filters = $("form#filters");
let showing = new AbortController();

/** Replaces the results alone, so that a filter keeps the focus. */
async function refresh(signal) {
  const html = await fetch(location.href, { signal }).then((response) => response.text()).catch(() => "");
  if (signal.aborted) return;
  const served = new DOMParser().parseFromString(html, "text/html");
  const results = $("#results", served);
  if (!results) return toast(t("Goodguess is not answering. Is it still running?"), "bad");
  $("#results").replaceWith(results);
  // The other filters may have given way to a new level. One that is being filled in is left alone.
  for (const [name, value] of new FormData($("form#filters", served))) {
    if (field(filters, name) !== document.activeElement) field(filters, name).value = String(value);
  }
  workOff(signal);
}

async function workOff(signal) {
  const place = $("#pending");
  if (!place) return;
  try {
    for (let answer; (answer = await askEngine(place.dataset.url, {}, { place, signal })); ) {
      if (!answer.pending) return refresh(signal);
      $("p", place).textContent = tn("{n} game is still to be analysed.", "{n} games are still to be analysed.", answer.pending);
    }
  } catch (error) {
    toast(error.message, "bad");
  }
}

/** @param {Event} [event] */
function applyFilters(event) {
  if (!filters.checkValidity()) return;
  showing.abort();
  showing = new AbortController();
  const query = new URLSearchParams([...new FormData(filters)].map(([name, value]) => [name, String(value)]));
  if (event?.target === field(filters, "field")) query.set("changed", "field");
  history.replaceState(null, "", `?${query}`);
  refresh(showing.signal);
}

/** Imported games are listed by when they were played, so new ones could be anywhere among the rest. */
export function showImported() {
  for (const [name] of new FormData(filters)) field(filters, name).value = name === "elsewhere" ? "yes" : "";
  applyFilters();
}

const isChanged = (control) =>
  control.options ? control.selectedIndex !== servedIndex(control) : control.value !== control.defaultValue;
const servedIndex = (select) => Math.max(0, [...select.options].findIndex((option) => option.defaultSelected));

filters.addEventListener("change", applyFilters);
// A filter may have been chosen before this script arrived.
if (filters.checkValidity() && [...filters.elements].some(isChanged)) applyFilters();
else workOff(showing.signal);
