// The dialog after a win. The record is already stored; this only puts a name to it.

import { $, field } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { gameUrl } from "./courier.js";

const dialog = $("dialog#win");
const form = $("form", dialog);

/** @param {Mines.Game} game */
export function celebrate(game) {
  if (!game.win) return;
  const { seconds, rank, wins, player, bbbv, speed, efficiency } = game.win;
  $("#win-seconds").textContent = seconds;
  $("#win-rank").textContent = t("{rank} of {wins}", { rank, wins });
  $("#win-bbbv").textContent = String(bbbv);
  $("#win-speed").textContent = speed?.toFixed(2) ?? "–";
  $("#win-efficiency").textContent = `${Math.round(100 * efficiency)}%`;
  $("#win-best").hidden = rank !== 1;
  $("[role=alert]", form).textContent = "";
  form.setAttribute("action", gameUrl(game, "name"));
  field(form, "name").value = player;
  dialog.showModal();
  field(form, "name").select();
}

form.addEventListener("answered", (event) => {
  event.preventDefault();
  dialog.close();
  toast(t("Saved in the records."));
});
