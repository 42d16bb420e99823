// What the game page says around the board: the level, the dials, the verdict and the commentary.

import { $, $$, element } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { showCount } from "./counter.js";

function say(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/** @param {Mines.Field} field */
export function showLevel(field) {
  say($("#level"), field.title);
  say($("#size"), field.size);
  for (const item of $$("[data-level]")) item.ariaCurrent = item.dataset.level === field.level ? "true" : null;
}

/** @param {number} n */
export const showSeconds = (n) => showCount($("#timer"), n, t("Seconds played: {n}", { n }));

/** @param {number} n */
export const showMinesLeft = (n) => showCount($("#mines-left"), n, t("Mines left: {n}", { n }));

export const aboutDials = () => `${$("#mines-left").ariaLabel}. ${$("#timer").ariaLabel}.`;

/** @param {Mines.Game} game @param {boolean} paused @param {number} pausedMs */
export function showVerdict(game, paused, pausedMs) {
  $("#verdict").className = `verdict ${{ won: "good", lost: "bad" }[game.state] ?? ""}`;
  say($("#verdict"), verdict(game, paused, pausedMs));
}

/** @param {Mines.Game} game */
function verdict({ state, win, invitation }, paused, pausedMs) {
  if (state === "ready") return invitation;
  if (state === "lost") return t("That was a mine. Press the face to try again.");
  if (paused) return t("Paused. The records count the full time, pauses included.");
  const n = Math.round(pausedMs / 1000);
  if (state === "playing") return n ? tn("Pauses add {n} second to your time.", "Pauses add {n} seconds to your time.", n) : "";
  return n ? t("Cleared in {seconds} seconds, pauses included.", win) : t("Cleared in {seconds} seconds.", win);
}

/** Tells a screen reader, unless these were the last words too. @param {string} words */
export const comment = (words) => say($("#commentary"), words);

/** Answers a screen reader, even with the same words as last time. @param {string} words */
export const reply = (words) => $("#commentary").replaceChildren(element("span", {}, words));
