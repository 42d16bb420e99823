// The size of the game page's board: what the window has room for, the setting, or the player's zoom.

import { $ } from "../shared/dom.js";
import { onSettings, settings } from "./settings.js";
import { followZoom } from "./zoom.js";

const LEAST_ROOM_PX = 290;
const MARGIN_PX = 8;

const [page, well, panels] = [$("main"), $(".well"), $("#panels")];

let zoomedPx = 0;

/**
 * Draws a whole board. A zoom lasts as long as the field keeps its shape.
 * @param {Mines.Board} board @param {string[]} rows
 */
export function drawFitted(board, rows) {
  if (rows[0].length !== board.width || rows.length !== board.height) zoomedPx = 0;
  board.draw(rows);
  fit(board);
}

/** @param {Mines.Board} board */
export function keepFitted(board) {
  const refit = () => fit(board);
  const zoomTo = (px) => {
    zoomedPx = px;
    refit();
  };
  followZoom(board, well, zoomTo);
  onSettings(() => zoomTo(0));
  addEventListener("resize", refit);
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(panels);
}

/** Gives the board what the window has left once everything else on the page has its share. @param {Mines.Board} board */
function fit(board) {
  const rim = well.getBoundingClientRect().left - $(".cabinet").getBoundingClientRect().left + well.clientLeft;
  const [across, down] = getComputedStyle(page).display === "grid" ? roomBeside(rim) : roomBetween();
  const height = Math.max(down, LEAST_ROOM_PX);
  well.style.setProperty("--room", `${height}px`);
  board.fit(across - 2 * rim, height, zoomedPx || settings().cell);
}

/** In a low window, where the cabinet has a column to itself. @param {number} rim */
function roomBeside(rim) {
  const { gridTemplateColumns, paddingTop } = getComputedStyle(page);
  const dials = well.getBoundingClientRect().top - $(".cabinet").getBoundingClientRect().top + well.clientTop;
  const top = page.offsetTop + parseFloat(paddingTop) + dials;
  return [parseFloat(gridTemplateColumns.split(" ")[1]), document.documentElement.clientHeight - top - rim - MARGIN_PX];
}

/** Where the rest of the page stands above and below the cabinet. */
function roomBetween() {
  const { paddingLeft, paddingRight } = getComputedStyle(page);
  const panelsBelow = getComputedStyle(panels).position === "absolute" ? 0 : panels.offsetHeight;
  const onPhone = getComputedStyle($("main > nav")).order !== "0";
  const footer = onPhone ? $(".help").offsetHeight + $("main > nav").offsetHeight : $(".help[open] > div")?.offsetHeight;
  const extras = panelsBelow + $(".coach-under").offsetHeight + (footer ?? 0);
  const rest = document.body.offsetHeight - extras - well.offsetHeight + 2 * well.clientTop;
  return [page.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight), document.documentElement.clientHeight - rest - 1];
}
