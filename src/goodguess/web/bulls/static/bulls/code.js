// Draws a secret or a guess, as digits or as pegs. It needs code.css; code.html is its twin.

import { element } from "../shared/dom.js";
import { t } from "../shared/text.js";

const NAMES = [
  t("red circle"),
  t("blue square"),
  t("yellow triangle"),
  t("green diamond"),
  t("purple hexagon"),
  t("orange star"),
  t("pink cross"),
  t("teal pentagon"),
  t("brown shield"),
  t("grey hourglass"),
];

const peg = (digit) =>
  NAMES[digit]
    ? element("span", { class: "symbol", "data-digit": digit, role: "img", "aria-label": NAMES[digit] }, digit)
    : digit;

/** @param {string} digits */
export const drawCode = (digits, pegs = false) =>
  element("span", { class: pegs ? "code pegged" : "code" }, pegs ? [...digits].map(peg) : digits);

/** The code for a screen reader, which would say 1234 as one number. @param {string} digits */
export const sayCode = (digits, pegs = false) =>
  pegs ? [...digits].map((digit) => NAMES[digit]).join(t(", ")) : [...digits].join(" ");

const COLOURS = { bull: t("right place"), cow: t("wrong place"), miss: t("no match") };

/** A digit of the easy game, in its colour. @param {string} digit @param {Bulls.Colour} colour */
export const drawTile = (digit, colour, pegs = false) =>
  element("span", { class: `tile ${colour}` }, drawCode(digit, pegs), element("span", { class: "unseen" }, ` ${COLOURS[colour]}. `));

/** A turn for a screen reader. @param {Bulls.Turn} turn */
export const sayTurn = ({ guess, reply, colours }, pegs = false) =>
  colours
    ? colours.map((colour, place) => `${sayCode(guess[place], pegs)} ${COLOURS[colour]}`).join(t(", "))
    : `${sayCode(guess, pegs)}: ${reply}`;
