// What works on every page: the language, theme and Projector switches, Lock, Quit, menus, dialogs and forms.
//
//   data-open="id"   on a button, opens that <dialog>
//   data-close       on a button, closes the dialog that holds it

import { $, $$ } from "./dom.js";
import "./forms.js";
import { dismissLater } from "./prompts.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const MENU_MARGIN = 8;

function keep(name, value) {
  document.cookie = `goodguess_${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

$("[data-language]").addEventListener("click", (event) => {
  keep("language", event.currentTarget.dataset.language);
  location.reload();
});

$("[data-switch-theme]").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.theme = (root.theme ?? system) === "dark" ? "light" : "dark";
  // Switching back to the system's theme goes on following the system.
  keep("theme", root.theme === system ? "" : root.theme);
});

const projector = $("#projector");
const otherTabs = new BroadcastChannel("projector");

function showProjector(on) {
  document.documentElement.toggleAttribute("data-projector", on);
  if (projector) projector.ariaPressed = on;
}

otherTabs.addEventListener("message", ({ data }) => showProjector(data));

projector?.addEventListener("click", () => {
  const on = projector.ariaPressed !== "true";
  keep("projector", on ? "on" : "");
  showProjector(on);
  otherTabs.postMessage(on);
});

// With Alt it works while a name is being typed. Option+P types π on a Mac, so the key's place counts too.
document.addEventListener("keydown", (event) => {
  const isP = event.key.toLowerCase() === "p" || event.code === "KeyP";
  if (!projector || !isP || !event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) projector.click();
});

document.addEventListener("click", ({ target }) => {
  for (const menu of $$("details.menu[open]")) {
    if (!$("summary", menu).contains(target)) menu.open = false;
  }
  const opener = target.closest("[data-open]");
  if (opener) $(`dialog#${opener.dataset.open}`).showModal();
  target.closest("[data-close]")?.closest("dialog")?.close();
});

// A menu's button may have wrapped to anywhere in its row, so the list is nudged into the window.
for (const menu of $$("details.menu")) {
  menu.addEventListener("toggle", () => {
    const list = $("summary + div", menu);
    list.style.transform = "";
    if (!menu.open) return;
    const { left, right } = list.getBoundingClientRect();
    const shift = Math.max(MENU_MARGIN - left, Math.min(0, document.documentElement.clientWidth - MENU_MARGIN - right));
    if (shift) list.style.transform = `translateX(${shift}px)`;
  });
}

document.addEventListener("keydown", ({ key }) => {
  const menu = $("details.menu[open]");
  if (key !== "Escape" || !menu) return;
  menu.open = false;
  $("summary", menu).focus();
});

const locks = new BroadcastChannel("lock");

// Reloading leads to the sign-in page, and from there back here.
function leave() {
  document.body.hidden = true;
  location.reload();
}

locks.addEventListener("message", leave);

$("#lock")?.addEventListener("answered", (event) => {
  event.preventDefault();
  locks.postMessage("locked");
  leave();
});

$("#quit")?.addEventListener("answered", (event) => {
  event.preventDefault();
  $("main").replaceWith($("#quit template").content);
  for (const part of $$(".masthead > :not(.brand), .skip")) part.remove();
  $(".brand").removeAttribute("href");
  document.title = $("h1").textContent;
  $("h1").focus();
});

// A page that the Back button revives may show a game that has since moved on.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

$$(".toast").forEach(dismissLater);
