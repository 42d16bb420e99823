// A page of classes that is left open moves on to the next lesson by itself.

import { $ } from "../shared/dom.js";

const CHECK_MS = 15_000;
const staleAt = Date.now() + 1000 * Number($("#today")?.dataset.freshSeconds || Infinity);

/** It asks first, so that a server which has stopped does not leave the browser's error page. */
async function check() {
  if (document.hidden || Date.now() < staleAt) return;
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.ok) location.reload();
}

setInterval(check, CHECK_MS);
document.addEventListener("visibilitychange", check);
