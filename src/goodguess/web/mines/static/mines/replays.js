// Sends dropped replays to the server a few at a time, and says what became of them.

import { post } from "../shared/api.js";
import { $, actionOf, element } from "../shared/dom.js";
import { takeFiles } from "../shared/dropping.js";
import { t, tn } from "../shared/text.js";
import { showImported } from "./statistics.js";

const BATCH = 10;

const form = $("form#drop");
const largest = Number(form.dataset.largest);
/** @type {PathAndFile[]} */
const waiting = [];

takeFiles(form, (pairs) => {
  waiting.push(...pairs.filter(([, file]) => !file.name.startsWith(".")));
  // What is dropped during the work joins the same queue.
  if (!form.ariaBusy) work();
});

async function work() {
  const tally = { added: 0, known: 0, refused: [] };
  form.ariaBusy = "true";
  $("details#import").open = true;
  $("[role=alert]", form).textContent = "";
  show(tally);
  try {
    if (!waiting.length) throw new Error(t("There are no files in that folder."));
    for (let done = 0; waiting.length; ) {
      showProgress(done, done + waiting.length);
      const pairs = waiting.splice(0, BATCH);
      await send(pairs, tally);
      done += pairs.length;
    }
  } catch (error) {
    waiting.length = 0;
    $("[role=alert]", form).textContent = error.message;
  }
  form.ariaBusy = null;
  $("#work").replaceChildren();
  show(tally);
  if (tally.added || tally.known) showImported();
}

/** @param {PathAndFile[]} pairs @param {Mines.ReplayTally} tally */
async function send(pairs, tally) {
  const batch = new FormData();
  for (const [path, file] of pairs) {
    try {
      // One byte too many is enough for the server to refuse a file, however large it is.
      batch.append("file", new Blob([await file.slice(0, largest + 1).arrayBuffer()]), "file");
      batch.append("path", path);
    } catch {
      tally.refused.push(t("{file}: The file could not be opened.", { file: path }));
    }
  }
  if (!batch.has("file")) return;
  /** @type {Mines.ReplayTally} */
  const { added, known, refused } = await post(actionOf(form), batch);
  tally.added += added;
  tally.known += known;
  tally.refused.push(...refused);
}

function showProgress(done, total) {
  const words = t("Taking in file {done} of {total}", { done: done + 1, total });
  $("#work").replaceChildren(element("progress", { "aria-label": words, max: total, value: done }), words);
}

function show({ added, known, refused }) {
  const badges = [
    added && ["good", tn("{n} game added", "{n} games added", added)],
    known && ["info", tn("{n} game was here already", "{n} games were here already", known)],
    refused.length && ["warn", tn("{n} file refused", "{n} files refused", refused.length)],
  ].filter(Boolean);
  $("#tally").replaceChildren(...badges.map(([kind, words]) => element("span", { class: `badge ${kind}` }, words)));
  $("#refused").replaceChildren(...refused.map((why) => element("li", {}, why)));
  $("#refused").hidden = !refused.length;
}
