// Asking an action that needs an engine. See web/shared/engines.py.

import { post } from "./api.js";
import { element } from "./dom.js";
import { t } from "./text.js";

const QUIET_MS = 700;
const RETRY_MS = 300;

/**
 * Like `post`, but it asks again while the engine is busy, and shows any long wait at the end of
 * the element `place`. Once `signal` is aborted it stops asking, and gives null for the answer.
 * @template [T=Answer]
 * @param {string} url
 * @param {object} body
 * @param {EngineOptions} options
 * @returns {Promise<T | null>}
 */
export async function askEngine(url, body = {}, { place, signal } = {}) {
  const words = t("The solver is working…");
  const bar = element("progress", { "aria-label": words });
  const note = element("p", { class: "engine-wait" }, element("span", { role: "status" }, words), bar);
  const timer = setTimeout(() => signal?.aborted || place?.append(note), QUIET_MS);
  signal?.addEventListener("abort", () => note.remove());
  try {
    while (!signal?.aborted) {
      /** @type {T & { engineBusy?: boolean }} */
      const answer = await post(url, body);
      if (signal?.aborted) break;
      if (!answer.engineBusy) return answer;
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    clearTimeout(timer);
    note.remove();
  }
  return null;
}
