// Draws the guesses so far, those on their way, and the chances that are left.

import { $, element } from "../shared/dom.js";
import { tn } from "../shared/text.js";
import { drawCode } from "./code.js";

const FEW_CHANCES = 3;

function marks({ bulls, cows }, length) {
  const kind = (place) => (place < bulls ? "bull" : place < bulls + cows ? "cow" : "");
  const each = Array.from({ length }, (_, place) => element("i", { class: `peg ${kind(place)}` }));
  return element("span", { class: "pegs" }, each);
}

function played(turn, { length, pegs }, fresh) {
  const reply = element("span", { class: "reply" }, turn.reply);
  const row = element("li", {}, drawCode(turn.guess, pegs), " ", reply, " ", marks(turn, length));
  row.classList.toggle("found", turn.bulls === length);
  row.classList.toggle("fresh", fresh);
  return row;
}

function unused(code, next) {
  const row = element("li", { class: "unused", "aria-hidden": "true" }, code);
  row.classList.toggle("next", next);
  return row;
}

/** @param {Bulls.Game} game */
export const chancesLeft = ({ chances, turns }) =>
  tn("{n} chance left", "{n} chances left", chances - turns.length);

/**
 * `waiting` are the guesses that have no reply yet. Turns from index `seen` on are new.
 * @param {Bulls.Game} game @param {string[]} waiting @param {number} seen
 */
export function drawHistory(game, waiting, seen) {
  const left = game.chances - game.turns.length;
  $("#turns").replaceChildren(
    ...game.turns.map((turn, index) => played(turn, game, index >= seen)),
    ...Array.from({ length: left }, (_, index) =>
      unused(waiting[index] && drawCode(waiting[index], game.pegs), !index && !game.outcome),
    ),
  );
  $("#turns").style.setProperty("--rows", Math.ceil(game.chances / 2));
  $("#chances").textContent = chancesLeft(game);
  $("#chances").className = `badge ${left > FEW_CHANCES ? "good" : "warn"}`;
}
