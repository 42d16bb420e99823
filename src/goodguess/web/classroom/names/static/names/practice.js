// Practice: sends the teacher's moves, and shows the screen that the server answers with.

import { $, $$, pageData, shortcuts } from "../shared/dom.js";
import { complain, deliver } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { restScreen } from "./practice-rest.js";
import { stepScreen } from "./practice-steps.js";

const root = $("#practice");
/** @type {Practice.State} */
let state = pageData("practice-state");

const send = async (move, body) =>
  (state = await deliver(`${root.dataset.moves}${move}/`, { step: state.step?.id, ...body }));

async function show() {
  // A sitting has no step when someone in it has just left the class.
  if (state.sitting && !state.step) await send("next");
  const screen = state.sitting === null ? restScreen(state, play) : stepScreen(/** @type {Practice.Step} */ (state.step), play);
  if (state.sitting) await Promise.allSettled($$("img", screen).map((photo) => photo.decode()));
  $("#stage").replaceChildren(screen);
  root.dataset.kind = state.step?.kind ?? "rest";
  $("#top").hidden = !state.sitting;
  if (state.sitting) {
    $("progress#climbed").value = state.progress;
    $("#count").textContent = t("{done} of {size} faces", state);
    $("#was-right").classList.toggle("off", !state.wasRight || ["verdict", "grade"].includes(root.dataset.kind));
  }
  const right = state.sitting && !$("#was-right").matches(".off");
  const words = $$("h2, [data-say]", screen).map((part) => part.innerText);
  $("#spoken").textContent = [right && t("Right"), ...words].filter(Boolean).join(". ");
  $("[data-focus]", screen)?.focus({ preventScroll: true });
}

/** Plays one move at a time. In an outage it is sent again and again: the server counts it once. */
async function play(move, body) {
  if (root.ariaBusy) return;
  root.ariaBusy = "true";
  try {
    if (move) await send(move, body);
    await show();
  } catch (error) {
    complain(error, $("[role=alert]", root));
  }
  root.ariaBusy = null;
}

const press = (key) => () => $(`[aria-keyshortcuts="${key}"]`, root)?.click();
shortcuts({
  ...Object.fromEntries([..."1234"].map((key) => [key, press(key)])),
  t: press("T"),
  Enter: press("Enter"),
  " ": press("Enter"),
});
// A key that is held down would answer the following screens too.
root.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
// So would the second half of a double click.
root.addEventListener("click", (event) => event.detail === 2 && event.stopPropagation(), true);
$("#finish").addEventListener("click", () => play("finish", { sitting: state.sitting }));

play();
