// Sets the groups in the largest type at which they all fit, for the back of the room.

import { $ } from "../shared/dom.js";
import { offerFullScreen } from "./full-screen.js";

const [SMALLEST_PX, LARGEST_PX] = [14, 80];
const board = $("#groups");

function fit() {
  let [fits, overflows] = [SMALLEST_PX, LARGEST_PX];
  while (overflows - fits > 1) {
    const size = (fits + overflows) / 2;
    board.style.fontSize = `${size}px`;
    if (board.scrollHeight > board.clientHeight || board.scrollWidth > board.clientWidth) overflows = size;
    else fits = size;
  }
  board.style.fontSize = `${fits}px`;
}

new ResizeObserver(fit).observe(board, { box: "border-box" });
offerFullScreen(board);
