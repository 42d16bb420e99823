// Draws the two sides of a duel: each one's score, secret and guesses.

import { $, element, icon } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { drawCode } from "./code.js";
import { played, unused } from "./history.js";

const LEAST_ROWS = 5;

/** Over a side's guesses stands the secret that they are after. @param {Bulls.Duel} duel @param {number} index */
function drawSecret({ stage, sides, pegs }, index) {
  if (stage === "hiding") return sides[index].ready ? [icon("lock"), t("Secret hidden")] : [t("No secret yet")];
  const { secret } = sides[1 - index];
  return [t("To find:"), secret ? drawCode(secret, pegs) : [icon("lock"), t("a secret")]].flat();
}

/**
 * `typed` is shown in the next row, since the box can hold only digits and not their pegs.
 * @param {Bulls.Duel} duel @param {string} typed
 */
export function drawSides(duel, typed) {
  const going = duel.stage === "guessing";
  const rows = Math.max(LEAST_ROWS, ...duel.sides.map(({ turns }, index) => turns.length + Number(going && index === duel.mover)));
  const sides = duel.sides.map((side, index) => {
    const moving = duel.stage !== "over" && index === duel.mover;
    const next = (row) => going && moving && !row;
    return element(
      "section",
      { class: "side", "aria-current": moving && "true", "aria-label": side.name },
      element(
        "h2",
        {},
        element("span", { class: "name" }, side.name),
        element("span", { class: "wins", role: "img", "aria-label": tn("{n} round won", "{n} rounds won", side.wins) }, side.wins),
      ),
      element("p", { class: "kept small soft" }, drawSecret(duel, index)),
      element(
        "ol",
        { class: "turns plain" },
        side.turns.map((turn) => played(turn, duel, false)),
        Array.from({ length: rows - side.turns.length }, (_, row) =>
          unused(next(row) && duel.pegs && !duel.frogsTurn && drawCode(typed, true), next(row)),
        ),
      ),
    );
  });
  $("#sides").replaceChildren(...sides);
}

/** @param {Bulls.Duel} duel */
export function drawRounds({ rounds }) {
  const drawn = rounds.map(({ words, review }) => (review ? element("a", { href: review }, words) : words));
  $("#rounds").replaceChildren(...drawn.map((each) => element("li", {}, each)));
}
