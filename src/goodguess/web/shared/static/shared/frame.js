// What works on every page: the language and theme switches, menus, dialogs and forms.
//
//   data-open="id"   on a button, opens that <dialog>
//   data-close       on a button, closes the dialog that holds it

import { $, $$ } from "./dom.js";
import "./forms.js";
import { dismissLater } from "./prompts.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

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

document.addEventListener("click", ({ target }) => {
  for (const menu of $$("details.menu[open]")) {
    if (!$("summary", menu).contains(target)) menu.open = false;
  }
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  target.closest("[data-close]")?.closest("dialog").close();
});

document.addEventListener("keydown", ({ key }) => {
  const menu = $("details.menu[open]");
  if (key !== "Escape" || !menu) return;
  menu.open = false;
  $("summary", menu).focus();
});

// A page that the Back button revives may show a game that has since moved on.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

$$(".toast").forEach(dismissLater);
