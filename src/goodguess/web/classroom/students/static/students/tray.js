// The tray: pick up a photo, by dragging or by pressing it, and put it on a student.

import { post } from "../shared/api.js";
import { $, $$, element, field, pageData } from "../shared/dom.js";
import { carriesFiles } from "../shared/dropping.js";
import { confirmed, toast } from "../shared/prompts.js";
import { t, tn } from "../shared/text.js";
import { photoForm, withShown } from "../classroom/files.js";
import { countFaceless, faceAt, filterFaces, markTarget, nameOf, offerPhoto, showPhoto } from "./tray-faces.js";

const DRAGGED = "application/x-goodguess-photo";
const FILE_ENDING = /\.(jpe?g|png|gif|webp|avif|bmp|tiff?|hei[cf])$/i;
const STEPS = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" };

const tray = $("#tray");
const strip = $(".loose", tray);
const find = $("input#find");
/** Each photo in the tray, with its `item` in the strip, by digest. @type {Map<string, Photos.Loose>} */
const photos = new Map();
/** @type {Photos.Loose | null} */
let held = null;
/** @type {(() => void) | null} */
let undo = null;
let queue = Promise.resolve();

/** @param {string} words @param {typeof undo} wayBack */
function say(words, wayBack = null) {
  $("[role=status]", tray).textContent = words;
  undo = wayBack;
  $("#undo").hidden = !undo;
}

function hold(photo) {
  held = photo;
  for (const other of photos.values()) $("button", other.item).ariaPressed = String(other === held);
  $("button#new-student").disabled = !held;
  $("button#discard").disabled = !photos.size;
  $("#discard span").textContent = held ? t("Discard") : t("Discard all");
  offerPhoto(Boolean(held));
  say(held ? t("Now choose whose photo this is.") : t("Drag a photo to its student, or press one, then the other."));
}

function addPhoto(photo) {
  const press = ({ detail }) => {
    hold(held === photo ? null : photo);
    // From the keyboard, typing a name is quicker than tabbing through the class.
    if (held && !detail) find.focus({ preventScroll: true });
  };
  const drag = ({ dataTransfer }) => dataTransfer.setData(DRAGGED, photo.digest);
  const image = element("img", { class: "face", src: photo.url, alt: "", loading: "lazy", draggable: "false" });
  const button = element(
    "button",
    { "aria-label": photo.label, "aria-pressed": "false", tabindex: -1, onclick: press },
    image,
    element("small", { class: "private", title: photo.label }, photo.label.replace(FILE_ENDING, "")),
  );
  photo.item = element("li", { draggable: "true", ondragstart: drag }, button);
  photos.set(photo.digest, photo);
  strip.append(photo.item);
}

/** The strip is one tab stop, and the arrow keys move within it. */
function setTabStop(item) {
  for (const button of $$("button", strip)) button.tabIndex = button.parentElement === item ? 0 : -1;
}

function focusPhoto(item) {
  if (!item) return;
  setTabStop(item);
  $("button", item).focus({ preventScroll: true });
  const [box, view] = [item, strip].map((node) => node.getBoundingClientRect());
  strip.scrollLeft += Math.min(0, box.left - view.left) + Math.max(0, box.right - view.right);
}

/** @param {Photos.Loose[]} contents */
function show(contents) {
  const kept = new Set(contents.map((photo) => photo.digest));
  for (const [digest, photo] of photos) {
    if (kept.has(digest)) continue;
    photo.item.remove();
    photos.delete(digest);
  }
  contents.filter((photo) => !photos.has(photo.digest)).forEach(addPhoto);
  if (!$("[tabindex='0']", strip)) setTabStop(strip.firstElementChild);
  $("summary", tray).textContent = photos.size
    ? tn("{n} photo in the tray", "{n} photos in the tray", photos.size)
    : t("The tray is empty");
  // Once out, it stays until the page is left, so that the last move can be undone too.
  if (photos.size) tray.hidden = false;
  document.documentElement.classList.toggle("with-tray", !tray.hidden);
  hold(photos.get(held?.digest ?? "") ?? null);
}

/** Changes go one after another, so that no answer is older than the page. `body` is a function. */
function send(url, body, then) {
  queue = queue.then(async () => {
    try {
      /** @type {Photos.Changed} */
      const answer = await post(url, body());
      show(answer.tray);
      then(answer);
    } catch (error) {
      toast(error.message, "bad");
    }
  });
  return queue;
}

function changePhoto(face, route, body, then) {
  return send(`${face.pathname}photo/${route}`, () => withShown(body, $("img", face)), (answer) => {
    showPhoto(face, answer.photo);
    if (answer.conflict) toast(answer.conflict, "warn");
    else then(answer);
  });
}

async function setPhoto(face, body) {
  face.ariaBusy = "true";
  await changePhoto(face, "", body, ({ replaced }) => {
    const words = replaced
      ? t("{name} has the photo. The old one is in the tray.", { name: nameOf(face) })
      : t("{name} has the photo.", { name: nameOf(face) });
    if (tray.hidden) toast(words);
    say(words, () =>
      changePhoto(face, replaced ? "" : "remove/", { loose: replaced, undo: true }, () => focusPhoto(strip.lastElementChild)),
    );
  });
  face.ariaBusy = null;
}

function letGo({ item }) {
  hold(null);
  focusPhoto(item.nextElementSibling ?? item.previousElementSibling);
}

function give(photo, face) {
  letGo(photo);
  if (find.value) {
    find.value = "";
    filterFaces();
    face.scrollIntoView({ block: "nearest" });
  }
  setPhoto(face, { loose: photo.digest });
}

document.addEventListener("click", (event) => {
  const face = faceAt(event);
  // The second half of a double click must not open the student who has just been given a photo.
  if (face && (held || event.detail > 1)) event.preventDefault();
  if (face && held) give(held, face);
});

document.addEventListener("keydown", (event) => {
  if (!held || $("dialog[open]")) return;
  if (event.key === "Escape") {
    focusPhoto(held.item);
    hold(null);
  } else if (event.key === " " && faceAt(event)) {
    event.preventDefault();
    give(held, faceAt(event));
  }
});

strip.addEventListener("keydown", (event) => {
  if (!STEPS[event.key]) return;
  event.preventDefault();
  focusPhoto(event.target.closest("li")?.[STEPS[event.key]]);
});

for (const filter of [find, $("#only-faceless")]) {
  filter.addEventListener("input", () => {
    const found = filterFaces();
    found[0]?.scrollIntoView({ block: "nearest" });
    say(tn("{n} student", "{n} students", found.length));
  });
}

find.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const [first, another] = filterFaces();
  if (held && first && !another) give(held, first);
  else first?.focus();
});

$("#undo").addEventListener("click", () => {
  undo?.();
  say("");
});

$("button#discard").addEventListener("click", async () => {
  const unwanted = held ? [held] : [...photos.values()];
  const question = tn(
    "Discard {n} photo? This cannot be undone.",
    "Discard {n} photos? This cannot be undone.",
    unwanted.length,
  );
  if (!(await confirmed(question, t("Discard")))) return;
  letGo(unwanted[0]);
  const body = { photos: unwanted.map(({ digest }) => ({ digest })) };
  send(tray.dataset.discard, () => body, () => say(t("Discarded.")));
});

function lendToDialog(photo) {
  const [form, image] = [$("#add form"), $("#add img.face")];
  field(form, "loose").value = photo?.digest ?? "";
  field(form, "photo").value = "";
  field(form, "photo").closest("label")?.toggleAttribute("hidden", Boolean(photo));
  image.hidden = !photo;
  if (photo) image.src = photo.url;
  // A file name without digits is likely to be the student's name.
  field(form, "name").value = photo?.label.match(/^(\D+)\.\w{3,4}$/)?.[1].replaceAll("_", " ") ?? "";
}

$("button#new-student").addEventListener("click", () => {
  lendToDialog(held);
  $("dialog#add").addEventListener("close", () => lendToDialog(null), { once: true });
  $("dialog#add").showModal();
  $("#add input[name=name]").select();
});

const isOurs = (event) => !$("dialog[open]") && (carriesFiles(event) || event.dataTransfer.types.includes(DRAGGED));

addEventListener("dragover", (event) => {
  if (!isOurs(event)) return;
  event.preventDefault();
  markTarget(faceAt(event));
});
addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || markTarget(null));
addEventListener("drop", (event) => {
  if (!isOurs(event)) return;
  event.preventDefault();
  markTarget(null);
  const { files } = event.dataTransfer;
  const [face, photo] = [faceAt(event), photos.get(event.dataTransfer.getData(DRAGGED))];
  if (face && photo) give(photo, face);
  else if (face && files.length === 1) setPhoto(face, photoForm(files[0]));
  else if (files.length) toast(t("Drop one photo on a face. For a list or many photos, use Import."), "warn");
});

countFaceless();
show(pageData("tray-contents"));
