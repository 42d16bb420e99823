// The camera's dialog. The camera is on only while the dialog is open and the page in view.

import { $ } from "../shared/dom.js";
import { t } from "../shared/text.js";

const dialog = $("dialog#camera");
const video = $("video", dialog);
const shutter = $("button#shutter");
let cameras = [];
let deviceId;
// Counts the stops, to notice one that came while the browser was still asking for permission.
let stops = 0;

const release = (stream) => stream?.getTracks().forEach((track) => track.stop());

function stop() {
  stops++;
  release(video.srcObject);
  video.srcObject = null;
  shutter.disabled = true;
}

function explain(error) {
  if (!navigator.mediaDevices) return t("The browser offers no camera at this address. Use Choose a photo instead.");
  if (error.name === "NotAllowedError") {
    return t("The camera was refused. Allow it in the browser’s address bar, and try again.");
  }
  if (error.name === "NotFoundError") return t("No camera was found. Connect one, or choose a photo instead.");
  return t("The camera could not be started. Another program may be using it.");
}

function report(words) {
  $("[role=alert]", dialog).textContent = words;
  video.hidden = Boolean(words);
}

async function start() {
  stop();
  report("");
  const turn = stops;
  try {
    const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: "environment" };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1920, height: 1080 } });
    if (turn !== stops) return release(stream);
    video.srcObject = stream;
    deviceId = stream.getVideoTracks()[0].getSettings().deviceId;
    cameras = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
    $("#switch-camera").hidden = cameras.length < 2;
  } catch (error) {
    deviceId = undefined;
    if (turn === stops) report(explain(error));
  }
}

/** Opens the dialog, and calls `use` with the picture if one is taken. @param {(picture: ImageBitmap) => void} use */
export function takePhoto(use) {
  shutter.onclick = async () => {
    shutter.disabled = true;
    const picture = await createImageBitmap(video);
    dialog.close();
    use(picture);
  };
  dialog.showModal();
  start();
}

video.addEventListener("playing", () => {
  shutter.disabled = false;
  shutter.focus();
});
$("#switch-camera").addEventListener("click", () => {
  const next = cameras.findIndex((camera) => camera.deviceId === deviceId) + 1;
  deviceId = cameras[next % cameras.length].deviceId;
  start();
});
dialog.addEventListener("close", () => dialog.open || stop());
addEventListener("pagehide", stop);
document.addEventListener("visibilitychange", () => (dialog.open && !document.hidden ? start() : stop()));
