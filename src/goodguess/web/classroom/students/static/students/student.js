// A student's photo: chosen, dropped, pasted or taken, then cropped and sent.

import { post } from "../shared/api.js";
import { $, element, field } from "../shared/dom.js";
import { carriesFiles } from "../shared/dropping.js";
import { takePhoto } from "./camera.js";
import { Cropper } from "./cropper.js";
import { photoForm, withShown } from "../classroom/files.js";
import { saveDetails } from "./student-details.js";

const JPEG_QUALITY = 0.92;
const CAMERA = "#camera";

const portrait = $("#portrait");
const face = $("img.face", portrait);
const form = $("#crop form");
const details = $("#details");
const cropper = new Cropper($("canvas", form), field(form, "zoom"));
let fromCamera = false;

/** Stores the photo and goes on to `next`, or else says in `place` what went wrong. */
async function store(body, place, next, url = portrait.dataset.action) {
  if (place.ariaBusy) return;
  place.ariaBusy = "true";
  const alert = $("[role=alert]", place);
  try {
    /** @type {Photos.Changed} */
    const { photo, conflict } = await post(url, withShown(body, face));
    face.src = photo || portrait.dataset.noPhoto;
    if (conflict) {
      // The cropper covers the portrait, so it shows the other photo itself.
      alert.replaceChildren(...(place === form ? [element("img", { class: "face", src: face.src, alt: "" })] : []), conflict);
    } else if (await saveDetails()) {
      return next ? location.assign(next) : location.reload();
    } else {
      $("dialog#crop").close();
    }
  } catch (error) {
    alert.textContent = error.message;
  }
  place.ariaBusy = null;
}

function crop(picture, taken = false) {
  fromCamera = taken;
  for (const place of [portrait, form]) $("[role=alert]", place).textContent = "";
  cropper.show(picture);
  $("dialog#camera").close();
  if (!$("dialog#crop").open) $("dialog#crop").showModal();
}

/** What the browser cannot show, such as HEIC, the server may still read, or say why not. */
function useFile(file) {
  createImageBitmap(file).then(crop, () => {
    $("dialog#crop").close();
    store(photoForm(file), portrait);
  });
}

const useCamera = () => takePhoto((picture) => crop(picture, true));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const next = event.submitter?.getAttribute("value") && $("a#next-faceless").href + (fromCamera ? CAMERA : "");
  cropper.canvas.toBlob((jpeg) => jpeg && store(photoForm(jpeg, "photo.jpg"), form, next), "image/jpeg", JPEG_QUALITY);
});
field(form, "turn").addEventListener("click", () => cropper.turn());

$("#open-camera").addEventListener("click", useCamera);
$("#open-crop")?.addEventListener("click", async () => {
  await face.decode();
  crop(await createImageBitmap(face));
});
$("#to-tray")?.addEventListener("click", ({ currentTarget }) => store({}, portrait, null, currentTarget.dataset.action));
const chooser = $("input", portrait);
chooser.addEventListener("change", () => {
  if (chooser.files?.length) useFile(chooser.files[0]);
  chooser.value = "";
});

addEventListener("paste", (event) => {
  const [file] = event.clipboardData.files;
  // A cell copied from a spreadsheet comes with a picture of itself, but in a field it is text.
  if (!file || (details.contains(event.target) && event.clipboardData.getData("text/plain"))) return;
  event.preventDefault();
  useFile(file);
});
addEventListener("dragover", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || document.body.classList.remove("dragging"));
addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  useFile(event.dataTransfer.files[0]);
});

// Photographing a class goes from one student's camera straight to the next one's.
if (location.hash === CAMERA) {
  history.replaceState(null, "", location.pathname);
  useCamera();
}
