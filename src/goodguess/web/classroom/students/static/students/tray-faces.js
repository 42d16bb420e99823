// The faces on a class's page, as places to put a photo.

import { $, $$ } from "../shared/dom.js";
import { t } from "../shared/text.js";

const faces = $$("#members a");
/** @param {HTMLElement} face */
export const nameOf = (face) => $("b", face).textContent;
/** @param {UIEvent} event */
export const faceAt = (event) => event.target.closest?.("#members a");

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const isFaceless = (face) => face.hasAttribute("data-faceless");

export function countFaceless() {
  const n = faces.filter(isFaceless).length;
  $("#faceless").textContent = n ? ` · ${t("{n} without a photo", { n })}` : "";
}

/** @param {HTMLElement} face @param {string} url */
export function showPhoto(face, url) {
  $("img", face).src = url || $("#tray").dataset.noPhoto;
  face.toggleAttribute("data-faceless", !url);
  countFaceless();
}

/** While a photo is held, a face is a button that takes it, not a link. @param {boolean} held */
export function offerPhoto(held) {
  document.documentElement.classList.toggle("giving", held);
  for (const face of faces) {
    const name = `${nameOf(face)} ${$("small", face).textContent}`.trim();
    face.role = held ? "button" : null;
    face.ariaLabel = held ? t("Give the photo to {name}", { name }) : null;
  }
}

/** Hides the faces that do not fit the tray's filters, and gives the others. */
export function filterFaces() {
  const words = plain($("input#find").value).split(/\s+/);
  const onlyFaceless = $("input#only-faceless").checked;
  return faces.filter((face) => {
    const text = plain(`${nameOf(face)} ${$("small", face).textContent}`);
    const fits = words.every((word) => text.includes(word)) && (!onlyFaceless || isFaceless(face));
    face.parentElement?.toggleAttribute("hidden", !fits);
    return fits;
  });
}

/** @param {HTMLElement | null} face */
export function markTarget(face) {
  $("#members .target")?.classList.remove("target");
  face?.classList.add("target");
}
