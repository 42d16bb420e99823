// The player's own marks on which digit is where. The server keeps them with the game.

import { $, $$, element } from "../shared/dom.js";
import { deliver } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { drawCode, sayCode } from "./code.js";
import { drawPlaces } from "./places.js";

const NEXT = { "": "out", out: "in", in: "" };
const WORDS = { "": t("unmarked"), out: t("crossed out"), in: t("circled") };
let saving = Promise.resolve();

function drawMark(game, place, digit, stored) {
  const button = element("button", { tabindex: place || digit ? -1 : 0 }, drawCode(`${digit}`, game.pegs));
  const set = (mark) => {
    button.dataset.mark = mark;
    const values = { digit: sayCode(`${digit}`, game.pegs), n: place + 1, mark: WORDS[mark] };
    button.ariaLabel = t("{digit} in place {n}: {mark}", values);
  };
  set(stored);
  button.addEventListener("click", () => {
    const mark = NEXT[button.dataset.mark];
    set(mark);
    // In order, so that the last press is the one that is kept.
    saving = saving.then(async () => {
      try {
        await deliver("/bulls/pencil/", { id: game.id, place, digit, mark });
        stored = mark;
        $("#pencil-fault").textContent = "";
      } catch (error) {
        set(stored);
        $("#pencil-fault").textContent = error.message;
      }
    });
  });
  return element("td", {}, button);
}

/** @param {Bulls.Game} game @param {Record<string, string>} marks */
export function drawMarks(game, marks) {
  const cell = (place, digit) => drawMark(game, place, digit, marks[`${place}:${digit}`] ?? "");
  const table = drawPlaces(game, t("Pencil marks"), cell);
  /** @type {HTMLElement[]} */
  const buttons = $$("button", table);
  // One stop for the Tab key, and arrows within it.
  table.addEventListener("focusin", ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  table.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -game.symbols, ArrowDown: game.symbols }[event.key];
    if (!step) return;
    event.preventDefault();
    buttons[buttons.indexOf(event.target) + step]?.focus();
  });
  $("#marks").replaceChildren(table);
}
