// The form on which a student crops a portrait and records their name. It must work in Safari 15.

import { $, $$ } from "../shared/dom.js";
import { Cropper } from "../students/cropper.js";
import { record } from "./recorder.js";

const LONGEST_SIDE = 2400; // More is slow to drag, and a phone's canvas may refuse it.

const form = $("form#introduce");
/** @type {Blob | null} */
let voice = null;
/** @type {Promise<unknown>} */
let recording = Promise.resolve();
/** @type {((value?: unknown) => void) | null} */
let stopRecording = null;

/** @param {string} words */
function complain(words = "") {
  const alert = $("[role=alert]");
  alert.textContent = words;
  if (words) alert.scrollIntoView({ block: "nearest" });
}

/** Through an <img>, which every browser turns upright. @param {File} file */
async function upright(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: image.width * scale, height: image.height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return createImageBitmap(canvas);
}

/** @returns {Promise<Blob>} */
const cropped = () => new Promise((done, fail) => $("canvas").toBlob((jpeg) => (jpeg ? done(jpeg) : fail()), "image/jpeg", 0.9));

function offerPhoto() {
  const [file, cropper] = [$("input#file"), new Cropper($("canvas"), $("input#zoom"))];
  $("#choose").addEventListener("click", () => file.click());
  $("#turn").addEventListener("click", () => cropper.turn());
  $("#no-photo").addEventListener("click", () => {
    $("#crop").hidden = true;
  });
  file.addEventListener("change", async () => {
    if (!file.files?.length) return;
    try {
      cropper.show(await upright(file.files[0]));
      $("#crop").hidden = false;
      complain();
    } catch {
      complain(file.dataset.unreadable);
    }
    file.value = "";
  });
}

/** @param {Blob | null} sound */
function keepVoice(sound) {
  voice = sound;
  $("audio").pause();
  $("#heard").hidden = !sound;
  if (sound) $("audio").src = URL.createObjectURL(sound);
}

async function recordName() {
  const button = $("button#record");
  const label = button.textContent;
  const stopped = new Promise((stop) => {
    stopRecording = stop;
  });
  const started = () => {
    button.textContent = button.dataset.stop ?? "";
    button.classList.add("recording");
  };
  complain();
  $("audio").pause();
  try {
    const sound = await record(started, stopped);
    if (sound) keepVoice(sound);
    else complain(button.dataset.silent);
  } catch {
    complain(button.dataset.refused);
  }
  stopRecording = null;
  button.textContent = label;
  button.classList.remove("recording");
}

/** @param {boolean} declining */
async function send(declining) {
  stopRecording?.();
  const body = new FormData(form);
  if (declining) {
    body.set("decline", "");
    body.delete("preferred");
  } else {
    await recording;
    if (voice) body.set("voice", voice);
    if (!$("#crop").hidden) body.set("photo", await cropped());
  }
  const response = await fetch(location.href, { method: "POST", body, headers: { Accept: "application/json" } });
  // A page that no redirect led to comes from something in between, such as a network's login.
  if (response.ok && response.redirected) {
    scrollTo(0, 0);
    location.reload();
  } else complain((await response.json()).error);
}

/** @param {boolean} declining */
async function submit(declining) {
  if (!form.reportValidity()) return;
  const buttons = $$("button", form);
  for (const each of buttons) each.disabled = true;
  complain();
  await send(declining).catch(() => complain(form.dataset.offline));
  for (const each of buttons) each.disabled = false;
}

if (form) {
  offerPhoto();
  $("#no-voice").addEventListener("click", () => keepVoice(null));
  $("#record").addEventListener("click", () => {
    if (stopRecording) stopRecording();
    else recording = recordName();
  });
  // Safari before 15.4 does not say which button submitted a form.
  for (const id of ["send", "decline"]) {
    $(`#${id}`).addEventListener("click", (event) => {
      event.preventDefault();
      submit(id === "decline");
    });
  }
  // A keyboard's Go key would otherwise send the form before the photo is chosen.
  form.addEventListener("submit", (event) => event.preventDefault());
  for (const each of $$("input", form)) {
    each.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      each.blur();
    });
  }
}
