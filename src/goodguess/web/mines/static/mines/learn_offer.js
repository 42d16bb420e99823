// Puts the offer of the guided path away, and leaves the game as it is.

import { $ } from "../shared/dom.js";

$("form#decline").addEventListener("answered", (event) => {
  event.preventDefault();
  $(".offer").remove();
  dispatchEvent(new Event("resize")); // The board can have its room.
  $(".board [tabindex='0']").focus({ preventScroll: true });
});
