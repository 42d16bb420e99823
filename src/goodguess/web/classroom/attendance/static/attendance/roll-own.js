// A class's own statuses on a full roll. They are for the student who was last tapped, so each is
// two taps away.

import { $, element } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { lookOf } from "./roll-view.js";

/**
 * Gives the function that offers the statuses for a student.
 * @template {Roll.Student} S
 * @param {Marks.Status[]} statuses @param {(student: S, status: Marks.Status) => void} give
 * @returns {(student: S) => void}
 */
export function ownStatuses(statuses, give) {
  if (!statuses.length) return () => {};
  let chosen;
  const name = element("span", { id: "own-for" }, t("Tap a student first"));
  const buttons = statuses.map((status) => {
    const { tone, name: words } = lookOf(status);
    return element("button", { class: `button ${tone}`, disabled: true, onclick: () => give(chosen, status) }, words);
  });
  $("#own").append(name, ...buttons);
  $("#own").setAttribute("aria-labelledby", name.id);
  return (student) => {
    chosen = student;
    name.textContent = student.name;
    for (const button of buttons) button.disabled = false;
  };
}
