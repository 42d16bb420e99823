// Asking an action that needs an engine. See web/shared/engines.py.

import { post } from "./api.js";
import { element } from "./dom.js";
import { t } from "./text.js";

// Loading takes a second or so. Anything much longer is the compiler, which needs about this long.
const LOADING_SECONDS = 4;
const COMPILING_SECONDS = 40;

/**
 * Like `post`, but while the engine warms it shows progress at the end of the element `place` and
 * asks again. Once `signal` is aborted it stops asking, and gives null in place of the answer.
 * @template [T=Answer]
 * @param {string} url
 * @param {object} body
 * @param {EngineOptions} options
 * @returns {Promise<T | null>}
 */
export async function askEngine(url, body = {}, { place, signal } = {}) {
  const words = element("span", { role: "status" });
  const bar = element("progress", { "aria-label": t("Starting the solver…") });
  const note = element("p", { class: "warming" }, words, bar);
  signal?.addEventListener("abort", () => note.remove());
  try {
    while (!signal?.aborted) {
      /** @type {T & { warming?: number }} */
      const answer = await post(url, body);
      if (signal?.aborted) break;
      if (answer.warming === undefined) return answer;
      const compiling = answer.warming > LOADING_SECONDS;
      const text = compiling
        ? t("Preparing the solver. This takes about a minute, once after installing.")
        : t("Starting the solver…");
      if (!note.isConnected) place?.append(note);
      if (words.textContent !== text) words.textContent = text;
      // The compiler does not say how far it is, so the bar slows as it nears the end.
      if (compiling) bar.value = 1 - Math.exp((-2 * answer.warming) / COMPILING_SECONDS);
      await new Promise((resume) => setTimeout(resume, compiling ? 600 : 150));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    note.remove();
  }
  return null;
}
