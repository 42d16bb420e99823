// Turns the mouse, fingers and keys on a board into moves.
//
// A `player` has move(action, place), pressing(boolean), onAnswer(callback), canMove() and flagging().

import { isNumber } from "./board.js";

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LONG_PRESS_MS = 350;
const SLIP_PX = 12;
const PAGE_ROWS = 10;

export function listen(board, player) {
  const flags = (place) => player.flagging() && !isNumber(board.symbolAt(place));
  const hands = {
    ...player,
    tap: (place) => player.move(flags(place) ? "flag" : "open", place),
    otherTap: (place) => player.move(flags(place) ? "open" : "flag", place),
    hold(place, chord = false) {
      const held = player.canMove() && place && (chord || !flags(place)) ? place : undefined;
      board.press(held, held && (chord || isNumber(board.symbolAt(held))));
      player.pressing(Boolean(held));
    },
  };
  board.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  followMouse(board, hands);
  followFingers(board, hands);
  followKeys(board, hands);
}

// Mouse events rather than pointer events, which do not report a second button going down.
function followMouse(board, hands) {
  let gesture = null; // "click" or "chord", from the press to the first release
  let handled = false;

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
    if (both || event.button === MIDDLE) gesture = "chord";
    else if (event.button === LEFT && !event.ctrlKey) gesture = "click";
    else return hands.move("flag", place);
    hands.hold(place, gesture === "chord");
  });

  document.addEventListener("mousemove", (event) => {
    if (!gesture) return;
    if (event.buttons) hands.hold(board.placeOf(event.target), gesture === "chord");
    else cancel(); // The button came up where the page could not see it.
  });

  document.addEventListener("mouseup", (event) => {
    const [ended, place] = [gesture, board.placeOf(event.target)];
    if (!ended) return;
    if (!place) return cancel();
    gesture = null;
    if (ended === "chord") hands.move("chord", place);
    else hands.tap(place);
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

function followFingers(board, hands) {
  let touch = null;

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
    if (!event.isPrimary) return; // Two fingers are zooming.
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

  board.grid.addEventListener("pointercancel", cancel);
  // Without this, the tap that wins would also click whatever the dialog puts under the finger.
  board.grid.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}

function followKeys(board, hands) {
  board.grid.addEventListener("keydown", (event) => {
    const place = board.placeOf(event.target);
    if (!place || event.altKey || event.metaKey) return;
    const { row, column } = place;
    const destination = {
      ArrowUp: { row: row - 1, column },
      ArrowDown: { row: row + 1, column },
      ArrowLeft: { row, column: column - 1 },
      ArrowRight: { row, column: column + 1 },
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
