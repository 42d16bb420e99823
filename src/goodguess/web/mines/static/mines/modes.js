// Modes on the game page: the start cell, a game's marks, its ID, and the ways to start another.

import { post } from "../shared/api.js";
import { $, $$, element } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { askEngine } from "../shared/engines.js";
import { gameUrl } from "./courier.js";
import { board, courier, isOver, subscribe, switchTo } from "./game.js";

const [marks, dealing, idBox, copied] = [$("#marks"), $("#dealing"), $("#game-id textarea"), $("#game-id [role=status]")];
let shownKey, wait, asking;

function showStart() {
  const { start, state, waiting } = courier.game;
  board.grid.classList.toggle("undealt", waiting);
  $(".start", board.grid)?.classList.remove("start");
  if (!start || state !== "ready") return;
  const place = { row: start[0], column: start[1] };
  board.cellAt(place).classList.add("start");
  // Enter then begins the game, and on a large field the cell comes into view.
  if (!$("dialog[open], .menu[open]")) board.focus(place);
}

/** Asks for the board of a game that began while the engine was busy. */
async function awaitBoard() {
  wait = new AbortController();
  dealing.hidden = false;
  try {
    /** @type {Mines.Game | null} */
    const outset = await askEngine(gameUrl(courier.game, "deal"), {}, { place: dealing, signal: wait.signal });
    if (!outset) return;
    // Only the start is news, so moves that are on their way are left alone.
    Object.assign(courier.game, outset);
    $("#verdict").textContent = outset.invitation;
    dealing.hidden = true;
    showStart();
  } catch (error) {
    dealing.replaceChildren(element("p", { class: "notice bad", role: "alert" }, error.message));
  }
}

function showMarks(names) {
  const words = names.length ? [...names, t("Not for the records")] : [];
  if (marks.textContent === words.join("")) return;
  marks.hidden = !words.length;
  const look = (word) => (names.includes(word) ? "badge warn" : "soft small");
  marks.replaceChildren(...words.map((word) => element("span", { class: look(word) }, word)));
}

subscribe((game, answer, moves) => {
  if (game.key !== shownKey) {
    shownKey = game.key;
    wait?.abort();
    dealing.replaceChildren();
    dealing.hidden = true;
    if (game.waiting) awaitBoard();
  }
  const falseStart = game.state === "ready" && moves.length && answer.changes?.length === 0;
  if (falseStart && (game.start || game.waiting)) toast(game.invitation);
  if (falseStart || answer.rows) showStart();
  showMarks(game.marks);
  $("#go-on").hidden = game.state !== "lost";
  $("#again").hidden = $("#show-id").hidden = !isOver();
});

async function startFrom(url) {
  if (asking) return;
  asking = true;
  try {
    switchTo(await post(url));
    // The button that was pressed may have gone.
    $("[tabindex='0']", board.grid).focus({ preventScroll: true });
  } catch (error) {
    toast(error.message, "bad");
  }
  asking = false;
}

$("#daily").addEventListener("click", () => startFrom("/mines/games/daily/"));
$("#again").addEventListener("click", () => startFrom(gameUrl(courier.game, "again")));
$("#go-on").addEventListener("click", () => startFrom(gameUrl(courier.game, "go-on")));

for (const dialog of [$("dialog#mode"), $("dialog#paste-id")]) {
  $("form", dialog).addEventListener("answered", (event) => {
    event.preventDefault();
    dialog.close();
    $("#paste-id form").reset();
    switchTo(event.detail);
  });
}

// These open on what is in force: a choice that was played stays, and one that was cancelled goes.
for (const dialog of [$("dialog#mode"), $("dialog#custom")]) {
  dialog.addEventListener("close", () => $("form", dialog).reset());
  $("form", dialog).addEventListener("answered", () => {
    for (const input of $$("input", dialog)) Object.assign(input, { defaultChecked: input.checked, defaultValue: input.value });
  });
}

$("#show-id").addEventListener("click", () => {
  idBox.value = courier.game.id ?? "";
  copied.textContent = "";
});

$("#copy-id").addEventListener("click", async () => {
  idBox.select();
  try {
    await navigator.clipboard.writeText(idBox.value);
    copied.textContent = t("The ID is copied.");
  } catch {
    // Browsers keep the clipboard from a page that another computer serves over plain HTTP.
    copied.textContent = t("The ID is selected: copy it from there.");
  }
});
