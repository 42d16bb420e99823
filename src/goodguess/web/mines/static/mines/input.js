// Turns the mouse, fingers and keys on a board into moves.

import { isNumber } from "./board.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LONG_PRESS_MS = 350;
const SLIP_PX = 12;
const GLIDE_MS = 100;
const PAGE_ROWS = 10;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {Mines.Board} board @param {Mines.Player} player */
export function listen(board, player) {
  const flags = (place) => player.flagging() && !isNumber(board.symbolAt(place));
  const hands = {
    leftChords: () => true,
    ...player,
    tap: (place, action = "open") => player.move(flags(place) ? "flag" : action, place),
    otherTap: (place) => player.move(flags(place) ? "open" : "flag", place),
    hold(place, chord = false, numbersChord = true) {
      const held = player.canMove() && place && (chord || !flags(place)) ? place : undefined;
      board.press(held, held && (chord || (numbersChord && isNumber(board.symbolAt(held)))));
      player.pressing(Boolean(held));
    },
  };
  board.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  followMouse(board, hands);
  followFingers(board, hands);
  followKeys(board, hands);
}

// Mouse events rather than pointer events, which do not report a second button going down.
/** @param {Mines.Board} board */
function followMouse(board, hands) {
  /** @type {"click" | "chord" | null} */
  let gesture = null; // It lasts from the press to the first release
  let handled = false;
  let rightOnBoard = false;
  const hold = (place) => hands.hold(place, gesture === "chord", hands.leftChords());

  function cancel() {
    gesture = null;
    hands.hold();
  }

  board.grid.addEventListener("mousedown", (event) => {
    const place = board.placeOf(event.target);
    if (!place || event.button > RIGHT) return;
    if (event.button === MIDDLE) event.preventDefault(); // It would start scrolling.
    handled = event.button === LEFT;
    const both = (event.buttons & 3) === 3;
    if (both || event.button === MIDDLE || (handled && event.shiftKey)) gesture = "chord";
    else if (event.button === LEFT && !event.ctrlKey) gesture = "click";
    else return hands.move("flag", place);
    hold(place);
  });

  // Windows opens its menu on the release, which may be off the field or over the winner's dialog.
  document.addEventListener("mousedown", (event) => {
    rightOnBoard = Boolean(event.buttons & 2) && board.grid.contains(event.target);
  });

  document.addEventListener("contextmenu", (event) => {
    if (rightOnBoard) event.preventDefault();
    rightOnBoard = false;
  });

  document.addEventListener("mousemove", (event) => {
    if (!gesture) return;
    if (event.buttons) hold(board.placeOf(event.target));
    else cancel(); // The button came up where the page could not see it.
  });

  document.addEventListener("mouseup", (event) => {
    const [ended, place] = [gesture, board.placeOf(event.target)];
    if (!ended || event.button > RIGHT) return;
    if (!place) return cancel();
    gesture = null;
    if (ended === "chord") hands.move("chord", place);
    else hands.tap(place, hands.leftChords() ? "open" : "click");
    hands.onAnswer(() => gesture || hands.hold());
  });

  addEventListener("blur", cancel);

  // Screen readers and voice control may click a cell with no button going down first.
  board.grid.addEventListener("click", (event) => {
    const place = board.placeOf(event.target);
    if (place && !handled && !event.detail) hands.tap(place);
    handled = false;
  });
}

/** @param {Mines.Board} board */
function followFingers(board, hands) {
  /** @type {{ place: Mines.Place, timer: number, id: number, x: number, y: number } | null} */
  let touch = null;
  let panned = false;
  let scrolled = -Infinity;

  function cancel() {
    clearTimeout(touch?.timer);
    touch = null;
    hands.hold();
  }

  board.grid.addEventListener("pointerdown", (event) => {
    const place = board.placeOf(event.target);
    if (event.pointerType !== "touch" || !place) return;
    event.preventDefault(); // Or mouse events would follow, and make the move again.
    cancel();
    const gliding = panned && event.timeStamp - scrolled < GLIDE_MS;
    panned = false;
    if (!event.isPrimary || gliding) return; // Two fingers are zooming, or one is stopping the field.
    const timer = setTimeout(() => {
      cancel();
      hands.otherTap(place);
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
    }, LONG_PRESS_MS);
    touch = { place, timer, id: event.pointerId, x: event.clientX, y: event.clientY };
    hands.hold(place);
  });

  board.grid.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId === touch?.id && Math.hypot(clientX - touch.x, clientY - touch.y) > SLIP_PX) cancel();
  });

  board.grid.addEventListener("pointerup", ({ pointerId }) => {
    if (pointerId !== touch?.id) return;
    const { place } = touch;
    cancel();
    hands.tap(place);
  });

  board.grid.addEventListener("pointercancel", () => {
    panned = true;
    cancel();
  });

  document.addEventListener("scroll", (event) => (scrolled = event.timeStamp), { capture: true, passive: true });
  // The second finger of a pinch may land beside the cells.
  document.addEventListener("pointerdown", (event) => touch && event.pointerId !== touch.id && cancel());
  // Without this, the tap that wins would also click whatever the dialog puts under the finger.
  board.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

/** One step on, or as many as it takes to reach a closed cell or the edge. */
function walk(board, { row, column }, step, toClosed) {
  const next = { row: row + step[0], column: column + step[1] };
  const symbol = board.symbolAt(next);
  return toClosed && symbol && !".?".includes(symbol) ? walk(board, next, step, true) : next;
}

/** @param {Mines.Board} board */
function followKeys(board, hands) {
  board.grid.addEventListener("keydown", (event) => {
    const place = board.placeOf(event.target);
    if (!place || event.altKey || event.metaKey) return;
    const { row, column } = place;
    const step = STEPS[event.key];
    const destination = step ? walk(board, place, step, event.shiftKey) : {
      PageUp: { row: row - PAGE_ROWS, column },
      PageDown: { row: row + PAGE_ROWS, column },
      Home: { row: event.ctrlKey ? 0 : row, column: 0 },
      End: { row: event.ctrlKey ? Infinity : row, column: Infinity },
    }[event.key];
    const action = !event.ctrlKey && { Enter: "open", " ": "open", f: "flag", F: "flag" }[event.key];
    if (!destination && !action) return;
    event.preventDefault();
    if (destination) board.focus(destination);
    else if (!event.repeat) hands.move(action, place);
  });
}
