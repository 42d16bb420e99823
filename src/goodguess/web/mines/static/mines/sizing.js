// The size of the game page's board: what the window has room for, the setting, or the player's zoom.

import { $ } from "../shared/dom.js";
import { onSettings, settings } from "./settings.js";
import { followZoom } from "./zoom.js";

const LEAST_ROOM_PX = 290;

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

/** Gives the board what the window has left once everything else on the page has its share. */
function fit(board) {
  const rim = well.getBoundingClientRect().left - $(".cabinet").getBoundingClientRect().left + well.clientLeft;
  const { paddingLeft, paddingRight } = getComputedStyle(page);
  const width = page.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - 2 * rim;
  const panelsBelow = getComputedStyle(panels).position === "absolute" ? 0 : panels.offsetHeight;
  const onPhone = getComputedStyle($("main > nav")).order !== "0";
  const footer = onPhone ? $(".help").offsetHeight + $("main > nav").offsetHeight : $(".help[open] > div")?.offsetHeight;
  const extras = panelsBelow + (footer ?? 0);
  const rest = document.body.offsetHeight - extras - well.offsetHeight + 2 * well.clientTop;
  const height = Math.max(document.documentElement.clientHeight - rest - 1, LEAST_ROOM_PX);
  well.style.setProperty("--room", `${height}px`);
  board.fit(width, height, zoomedPx || settings().cell);
}
