// Zooming a board inside its scrolling frame, by two fingers or by the + and - keys.

import { shortcuts } from "../shared/dom.js";

const [SMALLEST_PX, LARGEST_PX] = [12, 72];
const KEY_STEP = 1.25;

function spread([a, b]) {
  const gap = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, gap };
}

function middle(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * `resize(px)` must give the cells that size, or with 0 their usual one.
 * @param {Mines.Board} board @param {HTMLElement} frame @param {(px: number) => void} resize
 */
export function followZoom(board, frame, resize) {
  const { grid } = board;
  const allowed = (scale) => Math.max(SMALLEST_PX, Math.min(board.cellPx * scale, LARGEST_PX)) / board.cellPx;
  /** @type {Record<"from" | "to", ReturnType<typeof spread>> | null} */
  let pinch = null;

  /** What was under the point `from` ends up under `to`, as far as the frame can scroll. */
  function zoom(scale, from, to = from) {
    const before = grid.getBoundingClientRect();
    resize(board.cellPx * allowed(scale));
    const after = grid.getBoundingClientRect();
    const grown = after.width / before.width;
    frame.scrollBy(after.x + (from.x - before.x) * grown - to.x, after.y + (from.y - before.y) * grown - to.y);
  }

  function begin(event) {
    if (event.touches.length !== 2) return;
    const from = spread(event.touches);
    const { x, y } = grid.getBoundingClientRect();
    pinch = { from, to: from };
    grid.style.transformOrigin = `${from.x - x}px ${from.y - y}px`;
  }

  // Laying out thousands of cells is too slow to follow fingers, so until they lift it is a picture.
  function follow(event) {
    if (!pinch) return;
    if (event.cancelable) event.preventDefault();
    const { from, to } = Object.assign(pinch, { to: spread(event.touches) });
    grid.style.transform = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${allowed(to.gap / from.gap)})`;
  }

  function end() {
    if (!pinch) return;
    const { from, to } = pinch;
    pinch = null;
    grid.style.transform = "";
    if (to !== from) zoom(to.gap / from.gap, from, to);
  }

  frame.addEventListener("touchstart", begin, { passive: true });
  frame.addEventListener("touchmove", follow, { passive: false });
  for (const name of ["touchend", "touchcancel"]) document.addEventListener(name, end);

  const step = (scale) => () => zoom(scale, middle(grid.contains(document.activeElement) ? document.activeElement : frame));
  shortcuts({ "+": step(KEY_STEP), "=": step(KEY_STEP), "-": step(1 / KEY_STEP), 0: () => resize(0) });
}
