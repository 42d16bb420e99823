// A table with a row for each place of the secret and a column for each digit.

import { element } from "../shared/dom.js";
import { t } from "../shared/text.js";

const range = (length) => [...Array(length).keys()];

/**
 * `cell(place, digit)` makes each `td`.
 * @param {Bulls.Rules} game @param {string} label @param {(place: number, digit: number) => Node} cell
 */
export function drawPlaces(game, label, cell) {
  const rows = range(game.length).map((place) =>
    element(
      "tr",
      {},
      element("th", { scope: "row", "aria-label": t("Place {n}", { n: place + 1 }) }, place + 1),
      range(game.symbols).map((digit) => cell(place, digit)),
    ),
  );
  return element("table", { class: "places", "aria-label": label }, element("tbody", {}, rows));
}
