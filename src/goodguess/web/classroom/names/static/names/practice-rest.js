// Before and after a sitting: what is known, what was practised, and when to come back.

import { $, element, icon } from "../shared/dom.js";
import { t, tn } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { keyed } from "./practice-steps.js";

function advice({ due, new: unmet, wait, coming }) {
  const soon = { faces: tn("{n} face", "{n} faces", coming), wait };
  return [
    !due && wait === 1 && t("Come back tomorrow for {faces}.", soon),
    !due && wait > 1 && t("Come back in {wait} days for {faces}.", soon),
    unmet && tn("{n} face is still new.", "{n} faces are still new.", unmet),
  ].filter(Boolean).join(" ");
}

function outcome({ recalled, misses }) {
  if (!recalled) return element("small", { class: "badge private" }, t("Not yet"));
  if (misses) return element("small", { class: "badge warn private" }, tn("{n} miss", "{n} misses", misses));
  return element("small", { class: "badge good private" }, icon("check"), t("Recalled"));
}

const twinsList = (twins, play) =>
  element(
    "details",
    { class: "fold practice-twins" },
    element("summary", {}, t("Twins")),
    twins.map(([one, other]) =>
      element(
        "p",
        { class: "bar" },
        `${one.name} · ${other.name}`,
        element(
          "button",
          { class: "button small", onclick: () => play("twins", { one: one.id, other: other.id, twins: false }) },
          t("Not twins"),
        ),
      ),
    ),
  );

const noPhotos = () => $(".empty", document.importNode($("template#no-photos").content, true));

/** @param {Practice.Rest} rest @param {Practice.Play} play */
export function restScreen({ summary, practised, twins }, play) {
  if (!summary.faces) return noPhotos();
  const ended = practised.length > 0;
  const words = summary.due ? t("Review the names") : summary.new ? t("Meet new faces") : t("Practise anyway");
  const start = keyed("Enter", words, () => play("start"));
  return element(
    "div",
    { class: "practice-middle" },
    element("h2", {}, ended ? t("Sitting finished") : t("See a face, say the name")),
    element("p", { class: "practice-known", "data-say": true }, t("{known} of {faces} known, {due} due today", summary)),
    ended
      ? element(
          "ul",
          { class: "faces practice-faces" },
          practised.map((one) => element("li", {}, face(one.photo), element("b", {}, one.name), outcome(one))),
        )
      : element("p", { class: "soft" }, t("Meet a few faces, pick the photo, pick the name, then recall it. A sitting takes a few minutes.")),
    element("p", { "data-say": true }, advice(summary)),
    start,
    summary.unpictured > 0 &&
      element(
        "p",
        { class: "soft small" },
        tn("{n} student has no photo to practise with.", "{n} students have no photo to practise with.", summary.unpictured),
      ),
    twins.length > 0 && twinsList(twins, play),
  );
}
