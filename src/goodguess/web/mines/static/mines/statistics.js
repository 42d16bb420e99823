// The statistics and the history: filters apply at once, and pending games are worked off.

import { $, field } from "../shared/dom.js";
import { refresh, workOff } from "./backlog.js";

const filters = $("form#filters");
let showing = new AbortController();

/** @param {Event} [event] */
async function applyFilters(event) {
  if (!filters.checkValidity()) return;
  showing.abort();
  showing = new AbortController();
  const query = new URLSearchParams([...new FormData(filters)].map(([name, value]) => [name, String(value)]));
  if (event?.target === field(filters, "field")) query.set("changed", "field");
  history.replaceState(null, "", `?${query}`);
  const served = await refresh(showing.signal);
  if (!served) return;
  // The other filters may have given way to a new level. One that is being filled in is left alone.
  for (const [name, value] of new FormData($("form#filters", served))) {
    if (field(filters, name) !== document.activeElement) field(filters, name).value = String(value);
  }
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
