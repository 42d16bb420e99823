// Naming the faces of a group photo. Each crop is sent in the background, so the teacher never waits.

import { post } from "../shared/api.js";
import { $, element, pageData } from "../shared/dom.js";
import { takeFiles } from "../shared/dropping.js";
import { toast } from "../shared/prompts.js";
import { complain, deliver, insist } from "../shared/retrying.js";
import { t } from "../shared/text.js";
import { face } from "../classroom/face.js";
import { photoForm } from "../classroom/files.js";
import { showPicture, takeFace } from "./face-frame.js";

/** @typedef {{ name: string, photo: string, give: string, takeBack: string, sending?: boolean }} Person */

/** @type {Person[]} */
const people = pageData("people");
const [work, frame, typed, undoing] = [$("#work"), $("#frame"), $("input#name"), $("button#undo")];
/** @type {{ person: Person, patch: HTMLElement, replaced: string }[]} */
const given = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const isPictured = (person) => Boolean(person.photo || person.sending);
const seen = (person) => JSON.stringify({ photo: person.photo });

/** Those who still need a photo come first. */
function matching() {
  const words = plain(typed.value).split(/\s+/);
  const found = people.filter(({ name }) => words.every((word) => plain(name).includes(word)));
  return [...found.filter((person) => !isPictured(person)), ...found.filter(isPictured)];
}

function draw() {
  const button = (person) =>
    element("button", { class: isPictured(person) ? "button quiet" : "button", onclick: () => give(person) }, face(person.photo), person.name);
  const focused = [...$("#names").children].indexOf(/** @type {Element} */ (document.activeElement));
  $("#names").replaceChildren(...matching().map(button));
  if (focused >= 0) /** @type {HTMLElement} */ ($("#names").children[focused])?.focus();
  const n = people.filter((person) => !isPictured(person)).length;
  $("#left").textContent = waiting && !n ? t("Saving the faces…") : t("{n} without a photo", { n });
  undoing.disabled = !(given.length || waiting);
}

/** Changes go one at a time, in order. @param {() => Promise<unknown>} change */
function enqueue(change) {
  waiting += 1;
  draw();
  queue = queue.then(change).catch(complain).finally(() => {
    waiting -= 1;
    // Drawing the names again under a finger would lose its tap.
    if (!waiting) whenNotPressed(draw);
  });
}

/** @param {() => void} act */
function whenNotPressed(act) {
  if ($("#names :active")) setTimeout(whenNotPressed, 100, act);
  else act();
}

/** @param {Person} person */
function give(person) {
  const { jpeg, patch } = takeFace();
  person.sending = true;
  typed.value = "";
  frame.focus({ preventScroll: true });
  enqueue(async () => {
    try {
      const body = photoForm(await jpeg, "photo.jpg");
      body.set("seen", seen(person));
      /** @type {Photos.Changed} */
      const { photo, replaced = "", conflict } = await insist(() => post(person.give, body));
      person.photo = photo;
      if (conflict) throw new Error(conflict);
      given.push({ person, patch, replaced });
    } catch (error) {
      patch.remove();
      throw error;
    } finally {
      person.sending = false;
    }
  });
}

/** The student gets their earlier photo back, and the crop is thrown away. */
async function undo() {
  const last = given.pop();
  if (!last) return;
  const { person, patch, replaced } = last;
  const digest = /\w{64}/.exec(person.photo)?.[0];
  /** @type {Photos.Changed} */
  const { photo, conflict } = await deliver(replaced ? person.give : person.takeBack, { loose: replaced, undo: true, seen: seen(person) });
  person.photo = photo;
  patch.remove();
  if (conflict) throw new Error(conflict);
  await deliver(work.dataset.discard, { photos: [{ digest }] });
  toast(t("The photo was taken back from {name}.", { name: person.name }));
}

takeFiles($("#opening"), async ([first]) => {
  const picture = first && (await createImageBitmap(first[1]).catch(() => null));
  if (!picture) return toast(t("This browser cannot open that file. Save the photo as a JPEG, and try again."), "bad");
  [$("#opening").hidden, work.hidden] = [true, false];
  showPicture(picture);
  work.scrollIntoView();
  frame.focus({ preventScroll: true });
});

frame.addEventListener("keydown", (event) => {
  // A letter goes on into the field, so a name can be typed straight away.
  if (event.key === "Enter" || (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey)) typed.focus();
});
typed.addEventListener("input", draw);
typed.addEventListener("keydown", (event) => {
  if (event.key === "Escape") frame.focus();
  if (event.key !== "Enter" || event.isComposing || !typed.value.trim()) return;
  const [first, second] = matching();
  const unrivalled = !second || (!isPictured(first) && isPictured(second));
  if (first && unrivalled) give(first);
  else $("#names button")?.focus();
  event.preventDefault();
});
undoing.addEventListener("click", () => enqueue(undo));
$("#another").addEventListener("click", () => $("#opening input").click());
addEventListener("beforeunload", (event) => waiting && event.preventDefault());
draw();
