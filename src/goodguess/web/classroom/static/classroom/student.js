// A student's photo: chosen, dropped, pasted or taken, then cropped and sent.

import { post } from "../shared/api.js";
import { $ } from "../shared/dom.js";
import { carriesFiles } from "../shared/dropping.js";
import { takePhoto } from "./camera.js";
import { Cropper } from "./cropper.js";
import { photoForm } from "./files.js";

const JPEG_QUALITY = 0.92;
const CAMERA = "#camera";

const portrait = $("#portrait");
const form = $("#crop form");
const details = $("#details");
const cropper = new Cropper($("canvas", form), form.elements.zoom);
let fromCamera = false;

/** Stores the photo and goes on to `next`, or else says in `place` what went wrong. */
async function store(body, place, next) {
  if (place.ariaBusy) return;
  place.ariaBusy = "true";
  try {
    await post(portrait.dataset.action, body);
    // Leaving the page would lose what has been typed beside the photo, so that is saved too.
    if ([...details.elements].some((field) => field.name && field.value !== field.defaultValue)) {
      await post(details.getAttribute("action"), new FormData(details));
    }
    if (next) location.assign(next);
    else location.reload();
  } catch (error) {
    $("[role=alert]", place).textContent = error.message;
    place.ariaBusy = null;
  }
}

function crop(picture, taken = false) {
  fromCamera = taken;
  for (const place of [portrait, form]) $("[role=alert]", place).textContent = "";
  cropper.show(picture);
  $(CAMERA).close();
  if (!$("#crop").open) $("#crop").showModal();
}

/** What the browser cannot show, such as HEIC, the server may still read, or say why not. */
function useFile(file) {
  createImageBitmap(file).then(crop, () => {
    $("#crop").close();
    store(photoForm(file), portrait);
  });
}

const useCamera = () => takePhoto((picture) => crop(picture, true));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const next = event.submitter?.value && $("#next-faceless").href + (fromCamera ? CAMERA : "");
  cropper.canvas.toBlob((jpeg) => store(photoForm(jpeg, "photo.jpg"), form, next), "image/jpeg", JPEG_QUALITY);
});
form.elements.turn.addEventListener("click", () => cropper.turn());

$("#open-camera").addEventListener("click", useCamera);
$("#open-crop")?.addEventListener("click", async () => {
  const image = $(".face", portrait);
  await image.decode();
  crop(await createImageBitmap(image));
});
$("input", portrait).addEventListener("change", ({ target }) => {
  if (target.files.length) useFile(target.files[0]);
  target.value = "";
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
