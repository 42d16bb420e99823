import { element, icon } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";

const player = new Audio();

/** A button that plays a student's name, if they have recorded it. @param {string} url */
export function hearButton(url) {
  if (!url) return null;
  const onclick = () => {
    player.src = url;
    player.play().catch(({ name }) => name === "AbortError" || toast(t("The recording could not be played."), "bad"));
  };
  // A click leaves the focus where it was, so Enter and the space bar still go on.
  const onmousedown = (event) => event.preventDefault();
  return element("p", {}, element("button", { class: "button", type: "button", onclick, onmousedown }, icon("play"), t("Hear the name")));
}
