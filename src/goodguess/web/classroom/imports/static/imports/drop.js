// The form that takes files, folders and pasted names, and sends them to be read.

import { post } from "../shared/api.js";
import { $, actionOf, element, field, icon, present } from "../shared/dom.js";
import { takeFiles } from "../shared/dropping.js";
import { complain } from "../shared/retrying.js";
import { t, tn } from "../shared/text.js";
import { read, showWork, watch } from "./import-work.js";

const MB = 1024 * 1024;
const BATCH = { files: 25, bytes: 24 * MB };
const PHOTO = /\.(jpe?g|png|gif|webp|avif|bmp|tiff?|hei[cf])$/i;
const LISTS_NAMED = 5;

const form = $("form#drop");
/** Files by their paths. @type {Map<string, File>} */
const chosen = new Map();

/** @param {PathAndFile[]} pairs */
function choose(pairs) {
  for (const [path, file] of pairs) if (!file.name.startsWith(".")) chosen.set(path, file);
  const others = [...chosen.values()].filter((file) => !PHOTO.test(file.name));
  const photos = chosen.size - others.length;
  const more = others.length - LISTS_NAMED;
  const badge = (name, words) => element("span", { class: "badge good" }, icon(name), words);
  const clear = () => {
    chosen.clear();
    choose([]);
  };
  $("#chosen").replaceChildren(
    ...present([
      ...others.slice(0, LISTS_NAMED).map((file) => badge("file", file.name)),
      more > 0 && badge("file", tn("{n} more file", "{n} more files", more)),
      photos > 0 && badge("person", tn("{n} photo", "{n} photos", photos)),
      chosen.size > 0 && element("button", { class: "button quiet small", type: "button", onclick: clear }, t("Take these out")),
    ]),
  );
  if (pairs.length) $("button.primary", form).scrollIntoView({ block: "nearest" });
}

/** @param {Imports.Draft["limits"]} limits */
function checkSize(limits) {
  const files = [...chosen.values()];
  const tooLarge = (file, limit) =>
    new Error(t("{file} is larger than {limit} MB, which is the limit.", { file, limit: limit / MB }));
  if (files.length > limits.files) {
    throw new Error(t("There are more than {limit} files, which is the limit.", { limit: limits.files }));
  }
  const large = files.find((file) => file.size > limits.file);
  if (large) throw tooLarge(large.name, limits.file);
  if (files.reduce((sum, file) => sum + file.size, 0) > limits.total) throw tooLarge(t("The import"), limits.total);
}

async function upload(url) {
  const queue = [...chosen];
  while (queue.length) {
    const done = chosen.size - queue.length;
    showWork(t("Taking in file {done} of {total}", { done: done + 1, total: chosen.size }), done, chosen.size);
    const batch = new FormData();
    for (let files = 0, bytes = 0; queue.length && files < BATCH.files && bytes < BATCH.bytes; files++) {
      const [path, file] = /** @type {PathAndFile} */ (queue.shift());
      batch.append("path", path);
      batch.append("file", file, "file");
      bytes += file.size;
    }
    await watch(url, "files/", batch);
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  $("[role=alert]", form).textContent = "";
  let draft;
  try {
    draft = /** @type {Imports.Draft} */ (await post(actionOf(form), new FormData(form)));
    checkSize(draft.limits);
    await upload(draft.url);
    location.assign((await read(draft.url)).redirect);
  } catch (error) {
    // If this fails too, the server drops the draft by itself later.
    if (draft) await post(`${draft.url}cancel/`).catch(() => {});
    complain(error, $("[role=alert]", form));
    rest();
  }
});

function rest() {
  form.ariaBusy = null;
  showWork("");
}

// The Back button may bring the page back just as it was left, in the middle of its work.
addEventListener("pageshow", ({ persisted }) => persisted && rest());

/** Every pasted screenshot is called image.png, and one must not replace another. */
function freePath(name) {
  let path = name;
  for (let copy = 2; chosen.has(path); copy++) path = `${copy}/${name}`;
  return path;
}

addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  const text = event.clipboardData.getData("text/plain");
  const box = field(form, "text");
  // A spreadsheet copies its cells as text, as HTML and also as a picture of them.
  if (files.length && !(text.trim() && types.includes("text/html"))) {
    event.preventDefault();
    for (const file of files) choose([[file.name === "image.png" ? freePath(file.name) : file.name, file]]);
  } else if (text.trim() && event.target !== box) {
    if (event.target === field(form, "name") && !text.trim().includes("\n")) return;
    event.preventDefault();
    box.value = box.value.trim() ? `${box.value.replace(/\n$/, "")}\n${text}` : text;
    box.focus();
  }
});

takeFiles(form, choose);
