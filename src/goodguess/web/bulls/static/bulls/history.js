// Draws the guesses so far, those on their way, and the chances that are left.

import { $, element } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { drawCode, drawTile } from "./code.js";

const FEW_CHANCES = 3;
const LEAST_ROWS = 8; // Where there is no limit, more come as they are needed.

function marks({ bulls, cows }, length) {
  const kind = (place) => (place < bulls ? "bull" : place < bulls + cows ? "cow" : "");
  const each = Array.from({ length }, (_, place) => element("i", { class: `peg ${kind(place)}` }));
  return element("span", { class: "pegs" }, each);
}

/** @param {Bulls.Turn} turn @param {{ length: number, pegs: boolean }} rules @param {boolean} fresh */
export function played(turn, { length, pegs }, fresh) {
  const reply = element("span", { class: "reply" }, turn.reply);
  const tiles = turn.colours?.map((colour, place) => drawTile(turn.guess[place], colour, pegs));
  const parts = tiles ? [element("span", { class: "tiles" }, tiles)] : [drawCode(turn.guess, pegs), " ", reply, " ", marks(turn, length)];
  const row = element("li", {}, parts);
  row.classList.toggle("found", turn.bulls === length);
  row.classList.toggle("fresh", fresh);
  return row;
}

/** @param {Child} code @param {boolean} next */
export function unused(code, next) {
  const row = element("li", { class: "unused", "aria-hidden": "true" }, code);
  row.classList.toggle("next", next);
  return row;
}

/** @param {Bulls.Game} game */
export const chancesLeft = ({ chances, turns }) =>
  chances === null ? t("No limit") : tn("{n} chance left", "{n} chances left", chances - turns.length);

/**
 * `waiting` are the guesses that have no reply yet. Turns from index `seen` on are new.
 * @param {Bulls.Game} game @param {string[]} waiting @param {number} seen
 */
export function drawHistory(game, waiting, seen) {
  const rows = game.chances ?? Math.max(LEAST_ROWS, game.turns.length + Number(!game.outcome));
  const left = rows - game.turns.length;
  $("#turns").replaceChildren(
    ...game.turns.map((turn, index) => played(turn, game, index >= seen)),
    ...Array.from({ length: left }, (_, index) =>
      unused(waiting[index] && drawCode(waiting[index], game.pegs), !index && !game.outcome),
    ),
  );
  $("#turns").style.setProperty("--rows", Math.ceil(rows / 2));
  $("#chances").textContent = chancesLeft(game);
  $("#chances").className = `badge ${game.easy || left > FEW_CHANCES ? "good" : "warn"}`;
}
