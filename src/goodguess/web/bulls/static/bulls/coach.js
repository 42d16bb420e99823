// Aids and hints beside the game. Each new game starts with them off, so none is hinted unasked.

import { post, Refused, Unreachable } from "../shared/api.js";
import { $, $$, element, pageData, present } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { drawCode, sayCode } from "./code.js";
import { drawMarks } from "./pencil.js";
import { drawPlaces } from "./places.js";

const KEPT = "bulls-aids";
const STEPS = [
  { action: "deduction", label: t("Hint: what follows so far?") },
  { action: "best-guess", label: t("Show the best guess") },
];

const boxes = $$(".aids input");
const chosen = () => boxes.filter((box) => box.checked).map((box) => box.name);
/** @type {Bulls.Game} */
let game = pageData("state");
let step = 0;
let position = new AbortController(); // Aborted when the game moves on.

function report(error) {
  if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
  $("#coach-fault").textContent = error.message;
}

/**
 * The answer, or nothing if it failed or came too late.
 * @template T
 * @param {string} action
 * @returns {Promise<T | null | void>}
 */
async function ask(action) {
  const fields = { id: game.id, seen: game.turns.length };
  $("#coach-fault").textContent = "";
  const options = { place: $("#help"), signal: position.signal };
  const answer = await /** @type {Promise<T | null>} */ (askEngine(`/bulls/${action}/`, fields, options)).catch(report);
  if (answer) $("#hinted").hidden = false;
  return answer;
}

/** @param {Bulls.Aids} aids */
function drawPossible({ grid, remaining }) {
  return drawPlaces(game, t("Which digit can be where"), (place, digit) => {
    const some = grid[place][digit];
    const title = t("{digit}: {some} of {n}", { digit: sayCode(`${digit}`, game.pegs), some, n: remaining });
    const cell = element("td", { title, "aria-label": title, class: some ? "can" : null });
    if (some) cell.append(drawCode(`${digit}`, game.pegs));
    cell.style.setProperty("--share", some / remaining);
    return cell;
  });
}

async function showAids() {
  const { signal } = position;
  /** @type {Bulls.Aids | null | void} */
  const answer = chosen().length && !game.outcome ? await ask("aids") : null;
  if (signal.aborted) return;
  const on = (name) => chosen().includes(name);
  const shown = !answer ? [] : [
    on("count") && element("strong", {}, tn("{n} secret still fits.", "{n} secrets still fit.", answer.remaining)),
    on("contradictions") && !!answer.contradiction && element("p", { class: "notice warn small" }, answer.contradiction),
  ];
  $("#aids-shown").replaceChildren(...present(shown));
  $("#possible").replaceChildren(answer && on("grid") ? drawPossible(answer) : "");
}

function offer(next) {
  step = next;
  $("#hint").hidden = !STEPS[step];
  $("#hint").textContent = STEPS[step]?.label ?? "";
  $("#hint").ariaDisabled = null;
}

function drawAdvised(guess) {
  const onclick = () => {
    $("input#guess").value = guess;
    $("input#guess").dispatchEvent(new Event("input"));
    $("input#guess").focus();
  };
  const code = element("span", { class: "advised" }, drawCode(guess, game.pegs));
  return element("p", { class: "bar" }, code, element("button", { class: "button small", onclick }, t("Type it in")));
}

async function hint() {
  if ($("#hint").ariaDisabled) return;
  const { signal } = position;
  $("#hint").ariaDisabled = "true";
  /** @type {Bulls.Hint | null | void} */
  const answer = await ask(STEPS[step].action);
  if (signal.aborted) return;
  if (!answer) return offer(step);
  const focused = document.activeElement === $("#hint");
  if (answer.guess) $("#hints").append(drawAdvised(answer.guess));
  $("#hints").append(element("p", { class: "notice small" }, answer.words));
  offer(step + 1);
  if (focused) $("#hints button")?.focus();
}

async function openGame() {
  const opened = game.id;
  const notes = await /** @type {Promise<Bulls.Notes>} */ (post("/bulls/notes/", { id: game.id })).catch(report);
  if (!notes || game.id !== opened) return;
  drawMarks(game, notes.marks);
  if (notes.review) Object.assign($("#last-review"), { href: notes.review, hidden: Boolean(game.outcome) });
  if (!notes.hinted) return;
  $("#hinted").hidden = false;
  const kept = JSON.parse(sessionStorage.getItem(KEPT) ?? "null");
  if (kept?.id !== game.id) return;
  for (const box of boxes) box.checked = kept.aids.includes(box.name);
  if (kept.aids.length) $("details#coach").open = true;
  showAids();
}

function startTurn() {
  position.abort();
  position = new AbortController();
  $("#help").hidden = Boolean(game.outcome);
  $("#coach-over").hidden = !game.outcome;
  if (game.outcome) $("#last-review").hidden = true;
  Object.assign($("#review"), { href: `/bulls/games/${game.id}/review/`, hidden: !game.turns.length });
  $("#coach-fault").textContent = "";
  $("#hints").replaceChildren();
  // Before the first reply there is nothing to deduce.
  offer(game.turns.length ? 0 : 1);
  showAids();
}

document.addEventListener("bulls:state", ({ detail }) => {
  const before = game;
  game = detail;
  if (game.id !== before.id) {
    for (const box of boxes) box.checked = false;
    $("#hinted").hidden = true;
    openGame();
  } else if (game.turns.length === before.turns.length && game.outcome === before.outcome) return;
  startTurn();
});
$(".aids").addEventListener("change", () => {
  sessionStorage.setItem(KEPT, JSON.stringify({ id: game.id, aids: chosen() }));
  showAids();
});
$("#hint").addEventListener("click", hint);
startTurn();
openGame();
