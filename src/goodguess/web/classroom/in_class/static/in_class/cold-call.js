// Start and Stop, on the page, on the whole screen or in a window that floats over the slides.

import { post } from "../shared/api.js";
import { $, $$, element, pageData } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { complain, deliver, explain, insist, promptly } from "../shared/retrying.js";
import { t, tn } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { flash } from "../classroom/flashing.js";
import { hearButton } from "../portraits/hear.js";
import { offerFullScreen } from "./full-screen.js";

const CLICKER = ["PageDown", "PageUp", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"];
const FLOATING = { width: 380, height: 300 };

const stage = $("#stage");
const noRepeats = $("input#no-repeats");
const [button, flashing, called, alert, note] = [
  "button",
  ".flashing",
  ".called-student",
  "[role=alert]",
  ".call-note",
].map((selector) => $(selector, stage));
/** @type {(() => void) | null} */
let stopFlashing = null;
/** The last call before this one, by which the server knows a Stop that is sent twice. */
let after;
/** @type {Promise<unknown>} */
let presses = Promise.resolve();
const outcomes = $(".outcomes", stage);
/** @type {Partial<InClass.Call>} */
let shown = pageData("call");

/** @param {Partial<InClass.Call>} call */
function show(call) {
  const { student, round, points = 0 } = call;
  if (student) {
    if (call.call !== shown.call || !called.firstChild) {
      const words = element(
        "div",
        {},
        element("p", { class: student.name.length > 24 ? "called-name long" : "called-name" }, student.name),
        student.full_name !== student.name && element("p", { class: "called-full" }, student.full_name),
        element("p", { class: "called-full called-points" }),
        hearButton(student.voice),
      );
      called.replaceChildren(...(student.photo ? [face(student.photo), words] : [words]));
    }
    $(".called-points", called).textContent = points ? tn("{n} point won", "{n} points won", points) : "";
    flashing.textContent = "";
    note.textContent = t("Cold calls, round {n}", { n: round });
  }
  shown = call;
  for (const each of $$("button", outcomes)) {
    each.disabled = !(each.value ? call.call : call.undo);
    if (each.value) each.ariaPressed = String(each.value === call.outcome);
  }
}

/** An empty outcome is Undo, which also brings the student whom it concerns back on screen. */
function give(outcome) {
  presses = presses.then(async () => {
    const call = outcome ? shown.call : shown.undo;
    if (!call || stopFlashing) return;
    alert.textContent = "";
    // The space bar must go on to the next student, and not press this button again.
    button.focus();
    await deliver(outcomes.dataset.url, { call, outcome }).then(
      (answer) => show(/** @type {InClass.Call} */ (answer)),
      (error) => complain(error, alert),
    );
  });
}

async function start() {
  /** @type {{ after: number, names: string[] }} */
  const answer = await post(stage.dataset.start);
  after = answer.after;
  called.replaceChildren();
  show({});
  stopFlashing = flash(flashing, answer.names);
}

async function stop() {
  try {
    const body = { after, no_repeats: noRepeats.checked };
    const tell = (error) => explain(alert, error);
    show(await insist(() => post(stage.dataset.stop, body, promptly()), { tell }));
  } finally {
    stopFlashing?.();
    stopFlashing = null;
    // If the draw failed, the name that happened to be showing must not pass for its result.
    flashing.textContent = "";
  }
}

/** Presses wait their turn, so a quick Start and Stop is one call. */
function press() {
  // Presses that pile up behind an outage would each call on someone when it ended.
  if (stopFlashing && alert.textContent) return;
  presses = presses.then(async () => {
    alert.textContent = "";
    await (stopFlashing ? stop() : start()).catch((error) => complain(error, alert));
    button.textContent = stopFlashing ? t("Stop") : t("Start");
  });
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const chosen = $$("button", outcomes).find((each) => each.ariaKeyShortcuts === event.key.toUpperCase());
  if (chosen && !event.repeat) give(chosen.value);
  const space = event.key === " " && !event.target.matches("button, input, summary");
  if (!space && !CLICKER.includes(event.key)) return;
  event.preventDefault();
  if (!event.repeat) press();
}

function openPopup() {
  const size = `popup,width=${FLOATING.width},height=${FLOATING.height}`;
  if (!open("?floating", "cold-call", size)) toast(t("The browser blocked the window. Allow pop-ups for this page."), "bad");
}

async function float() {
  const view = await window.documentPictureInPicture?.requestWindow(FLOATING).catch(() => null);
  if (!view) return openPopup();
  const { documentElement, head, body } = view.document;
  for (const { name, value } of document.documentElement.attributes) documentElement.setAttribute(name, value);
  // The window inherits the content policy, which allows linked styles but not copied ones.
  head.append(...$$("link[rel=stylesheet]").map(({ href }) => element("link", { rel: "stylesheet", href })));
  view.document.title = document.title;
  const place = (floating) => {
    if (floating) body.append(stage);
    else $("#away").before(stage);
    stage.classList.toggle("floating", floating);
    $("#away").hidden = !floating;
    $("button#float").disabled = floating;
    button.focus();
  };
  place(true);
  view.addEventListener("keydown", onKey);
  view.addEventListener("pagehide", () => {
    place(false);
    if (!stopFlashing) return;
    // The flashing ran on the closed window's timers, so that draw is abandoned.
    stopFlashing = null;
    flashing.textContent = t("Who is next?");
    button.textContent = t("Start");
  });
}

button.addEventListener("click", press);
for (const each of $$("button", outcomes)) each.addEventListener("click", () => give(each.value));
show(shown);
document.addEventListener("keydown", onKey);
$("button#float").addEventListener("click", float);
offerFullScreen(stage, button);

// After a click, the space bar must still mean Start and not this switch.
noRepeats.closest("label")?.addEventListener("pointerup", () => setTimeout(() => button.focus()));
noRepeats.addEventListener("change", () => {
  presses = presses.then(() => deliver(noRepeats.dataset.url, { no_repeats: noRepeats.checked }).catch(complain));
});
