// A frame that is moved over a group photo, by pointer or by key, and the crop that it gives.

import { $, element } from "../shared/dom.js";

const TALLNESS = 5 / 4;
const JPEG_QUALITY = 0.92;
/** Phones refuse a larger canvas. The crops are still taken from the whole picture. */
const LONGEST_SHOWN = 4000;
const [NARROWEST_CROP, WIDEST_CROP] = [240, 800];
const TAP_PX = 3;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const GROWTH = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 };

const [holder, frame, size, zoom] = [$("#picture"), $("#frame"), $("input#size"), $("input#zoom")];
/** @type {ImageBitmap} */
let picture;
/** The frame's centre and width, in the picture's pixels. */
let [x, y, width] = [0, 0, 0];

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const widest = () => Math.min(picture.width, picture.height / TALLNESS);

/** @param {HTMLCanvasElement} canvas */
function paint(canvas) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, x - width / 2, y - (width * TALLNESS) / 2, width, width * TALLNESS, 0, 0, canvas.width, canvas.height);
  return canvas;
}

function place(newX, newY, newWidth = width) {
  width = clamp(newWidth, widest() * 2 ** Number(size.min), widest());
  const [across, down] = [width / 2, (width * TALLNESS) / 2];
  [x, y] = [clamp(newX, across, picture.width - across), clamp(newY, down, picture.height - down)];
  frame.style.left = `${(100 * (x - across)) / picture.width}%`;
  frame.style.top = `${(100 * (y - down)) / picture.height}%`;
  frame.style.width = `${(100 * width) / picture.width}%`;
  size.valueAsNumber = Math.log2(width / widest());
  paint($("canvas#crop"));
}

/** @param {MouseEvent} event */
function pointedAt({ clientX, clientY }) {
  const box = holder.getBoundingClientRect();
  return [((clientX - box.x) * picture.width) / box.width, ((clientY - box.y) * picture.height) / box.height];
}

/** @param {ImageBitmap} opened */
export function showPicture(opened) {
  picture?.close();
  picture = opened;
  const canvas = $("canvas", holder);
  const scale = Math.min(1, LONGEST_SHOWN / Math.max(picture.width, picture.height));
  Object.assign(canvas, { width: picture.width * scale, height: picture.height * scale });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  holder.replaceChildren(canvas, frame);
  holder.style.setProperty("--shape", picture.width / picture.height);
  place(picture.width / 2, picture.height / 2, picture.width / 16);
}

/** The framed face as a JPEG, and a patch that stays on the picture to show that it is done. */
export function takeFace() {
  const pixels = Math.round(clamp(width, NARROWEST_CROP, WIDEST_CROP));
  const canvas = paint(element("canvas", { width: pixels, height: Math.round(pixels * TALLNESS) }));
  const patch = element("div", { class: "named" });
  for (const side of ["left", "top", "width"]) patch.style[side] = frame.style[side];
  holder.append(patch);
  /** @type {Promise<Blob>} */
  const jpeg = new Promise((done) => canvas.toBlob((blob) => done(blob ?? new Blob()), "image/jpeg", JPEG_QUALITY));
  return { jpeg, patch };
}

// A tap, and not a touch, so that a finger can still scroll the picture.
$("canvas", holder).addEventListener("click", (event) => {
  const [atX, atY] = pointedAt(event);
  place(atX, atY);
  frame.focus({ preventScroll: true });
});

frame.addEventListener("pointerdown", (down) => {
  const [fromX, fromY] = pointedAt(down);
  const [oldX, oldY, oldWidth] = [x, y, width];
  const resizing = down.target !== frame;
  frame.setPointerCapture(down.pointerId);
  frame.onpointermove = (move) => {
    const [atX, atY] = pointedAt(move);
    const [right, below] = [atX - fromX, atY - fromY];
    if (resizing) place(oldX, oldY, oldWidth + right + below / TALLNESS);
    else place(oldX + right, oldY + below);
  };
  // In a crowd the next face may lie under the frame or its handle.
  frame.onpointerup = (up) => Math.hypot(up.x - down.x, up.y - down.y) < TAP_PX && place(fromX, fromY, oldWidth);
});
frame.addEventListener("lostpointercapture", () => (frame.onpointermove = null));

frame.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in STEPS || event.key in GROWTH)) return;
  event.preventDefault();
  const [right, below] = STEPS[event.key] ?? [0, 0];
  const step = width / (event.shiftKey ? 20 : 4);
  place(x + right * step, y + below * step, width * (GROWTH[event.key] ?? 1));
  frame.scrollIntoView({ block: "nearest", inline: "nearest" });
});

size.addEventListener("input", () => place(x, y, widest() * 2 ** size.valueAsNumber));
zoom.addEventListener("input", () => {
  holder.style.setProperty("--zoom", zoom.value);
  const viewport = $("#viewport");
  viewport.scrollTo(frame.offsetLeft - (viewport.clientWidth - frame.offsetWidth) / 2, frame.offsetTop - (viewport.clientHeight - frame.offsetHeight) / 2);
});
