// What a screen reader hears about the board, beyond the name of the cell that it is on.

import { t, tn } from "../shared/text.js";
import { isNumber, words } from "./board.js";

/** @param {Mines.Board} board @param {Mines.Place} place @param {Mines.Change[]} changes */
export function aboutMove(board, place, changes) {
  const opened = changes.filter(([, , symbol]) => isNumber(symbol)).length;
  const region = opened > 1 ? tn("{n} cell opened.", "{n} cells opened.", opened) : "";
  return `${changes.length ? region : t("No cell changed.")} ${board.cellAt(place).ariaLabel}`;
}

/** @param {Mines.Board} board @param {Mines.Place} place */
export function aboutNeighbours(board, { row, column }) {
  const line = (down, steps) =>
    steps
      .map((across) => board.symbolAt({ row: row + down, column: column + across }))
      .map((symbol) => (symbol ? (isNumber(symbol) ? symbol : words(symbol)) : t("edge")))
      .join(", ");
  const [above, beside, below] = [line(-1, [-1, 0, 1]), line(0, [-1, 1]), line(1, [-1, 0, 1])];
  return t("Above: {above}. Beside: {beside}. Below: {below}.", { above, beside, below });
}
