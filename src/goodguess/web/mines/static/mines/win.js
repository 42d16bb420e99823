// The dialog after a win. The record is already stored; this only puts a name to it.

import { $ } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";
import { gameUrl } from "./courier.js";

const dialog = $("#win");
const form = $("form", dialog);

export function celebrate(game) {
  const { seconds, rank, wins, player, bbbv, speed, efficiency } = game.win;
  $("#win-seconds").textContent = seconds;
  $("#win-rank").textContent = t("{rank} of {wins}", { rank, wins });
  $("#win-bbbv").textContent = bbbv;
  $("#win-speed").textContent = speed?.toFixed(2) ?? "–";
  $("#win-efficiency").textContent = `${Math.round(100 * efficiency)}%`;
  $("#win-best").hidden = rank !== 1;
  $("[role=alert]", form).textContent = "";
  form.setAttribute("action", gameUrl(game, "name"));
  form.elements.name.value = player;
  dialog.showModal();
  form.elements.name.select();
}

form.addEventListener("answered", (event) => {
  event.preventDefault();
  dialog.close();
  toast(t("Saved in the records."));
});
