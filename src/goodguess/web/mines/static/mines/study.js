// What the review, the puzzles and the drills share: a board that fits its place, and a lesson drawn on it.

import { $, element } from "../shared/dom.js";
import { askEngine } from "../shared/engines.js";
import { t } from "../shared/text.js";
import { Board } from "./board.js";
import { listen } from "./input.js";
import { Overlay, legend } from "./overlay.js";

export const board = new Board($(".board"));
export const overlay = new Overlay(board);

/** @param {number} ms */
export const seconds = (ms, digits = 2) => t("{seconds} s", { seconds: (ms / 1000).toFixed(digits) });

/**
 * Calls `move(action, place)` for clicks, taps and keys, and keeps `below` rems free under the board.
 * @param {Mines.Player["move"]} move @param {number} below
 */
export function setUp(move, below) {
  listen(board, { move, pressing() {}, onAnswer: (then) => then(), canMove: () => false, flagging: () => false });
  const stage = $(".stage");
  const fit = () => {
    const rem = parseFloat(getComputedStyle(stage).fontSize);
    const room = Math.max(innerHeight - stage.getBoundingClientRect().top - scrollY - below * rem, 18 * rem);
    stage.style.setProperty("--room", `${room}px`);
    if (board.width) board.fit(stage.offsetWidth - rem, room - rem);
  };
  addEventListener("resize", fit);
  return fit;
}

/**
 * Gives the engine's answer, or null if it failed or is no longer wanted.
 * @template T
 * @param {string} url
 * @param {object} [body]
 * @param {EngineOptions} [options]
 * @returns {Promise<T | null>}
 */
export async function ask(url, body, options) {
  $("#failure").textContent = "";
  try {
    return await askEngine(url, body, { place: $("#now"), ...options });
  } catch (error) {
    $("#failure").textContent = error.message;
    return null;
  }
}

/** Scrolls a large board to a cell, and leaves the page where it is. @param {Mines.Cell} cell */
export function reveal([row, column]) {
  const stage = $(".stage");
  const [cell, box] = [board.cellAt({ row, column }), stage].map((node) => node.getBoundingClientRect());
  if (cell.left < box.left || cell.right > box.right) stage.scrollLeft += cell.left - box.left - box.width / 2;
  if (cell.top < box.top || cell.bottom > box.bottom) stage.scrollTop += cell.top - box.top - box.height / 2;
}

/** @param {Mines.Lesson} lesson @param {Mines.Cell[]} played */
export function teach({ message, marks }, played) {
  const [better] = [...(marks.open ?? []), ...(marks.guess ?? [])];
  const shown = { ...marks, played: played.filter((cell) => String(cell) !== String(better)) };
  overlay.highlight(shown);
  $("#lesson").replaceChildren(element("p", {}, message), legend(shown));
  if (better) reveal(better);
}
