// The figures beside the quiz. They show no faces, which would give the answer away.

import { $, element } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";

const NONE = "–";

/** Only a spotless record reads 100%, and only a blank one 0%. */
function percent(p) {
  if (p === null) return NONE;
  const rounded = Math.round(p * 100);
  return `${Number.isInteger(p) ? rounded : Math.min(99, Math.max(1, rounded))}%`;
}

function note(row) {
  if (!row) return t("P is your share of right answers. The lower it is, the more often a student comes up.");
  if (!row.answers) return t("No P yet. Students without one come up most often.");
  return tn(
    "P comes from {n} answer, and is kept from game to game.",
    "P comes from {n} answers, and is kept from game to game.",
    row.answers,
  );
}

/** @param {Quiz.Row} [row] */
export function showPanel(row) {
  $("#panel-name").textContent = row?.name ?? t("Current student");
  for (const count of ["called", "right", "wrong"]) $(`#panel-${count}`).textContent = row?.[count] ?? NONE;
  $("#panel-p").textContent = percent(row?.p ?? null);
  $("#panel-note").textContent = note(row);
}

/** @param {Quiz.Row[]} log */
export function showLog(log) {
  const rows = log.map((row) =>
    element(
      "tr",
      { "aria-current": row.current && "true" },
      element(
        "th",
        { scope: "row" },
        row.name,
        element("small", {}, [row.number, !row.pictured && t("No photo")].filter(Boolean).join(" · ")),
      ),
      [row.called, row.right, row.wrong, percent(row.p)].map((figure) =>
        element("td", { class: figure && figure !== NONE ? "number" : "number soft" }, figure),
      ),
    ),
  );
  $("#log-rows").replaceChildren(...rows);
  // scrollIntoView would move the whole page too, away from the photos on a phone.
  const [current, pane] = [$("#log-rows [aria-current]"), $(".quiz-log")];
  if (current) pane.scrollTop = current.offsetTop - pane.clientHeight / 2;
}
