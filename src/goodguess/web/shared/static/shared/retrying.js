// Keeping a request until the server takes it, and saying so meanwhile.

import { Unreachable, post } from "./api.js";
import { $, element } from "./dom.js";
import { toast } from "./prompts.js";
import { t } from "./text.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 10_000;

/** For each request that is held up, a function that says whether leaving would lose something. */
const heldUp = new Set();
addEventListener("beforeunload", (event) => [...heldUp].some((atStake) => atStake()) && event.preventDefault());

/** The error in words, then `more`, then any way to sign in. That opens a tab, so this one lives on. */
function explanation(error, more) {
  const words = [error.message, more].filter(Boolean).join(" ");
  if (!error.signIn) return [words];
  const link = element("a", { href: error.signIn, target: "_blank" }, t("Sign in again"));
  Object.assign(link.style, { color: "inherit", pointerEvents: "auto" });
  return [`${words} `, link];
}

/**
 * Shows an error in `node`, or with null empties it.
 * @param {Element} node @param {Trouble | null} error @param {string} [more]
 */
export function explain(node, error, more) {
  const parts = error ? explanation(error, more) : [];
  // Setting the same words at each retry would make a screen reader repeat them.
  if (node.textContent !== parts.map((part) => (typeof part === "string" ? part : part.textContent)).join("")) node.replaceChildren(...parts);
}

/** Shows an error in `alert`, or without one as a toast. @param {Trouble} error @param {Element} [alert] */
export function complain(error, alert) {
  if (alert) return explain(alert, error);
  toast("", "bad");
  explain($("#toasts .toast"), error);
}

const standing = element("p", { class: "toast warn" });

/** A toast that stays for as long as the trouble does. */
function tellAtFoot(error) {
  if (!error) return standing.remove();
  explain(standing, error, t("What you did is kept, and will be saved as soon as it can be."));
  if (!standing.isConnected) $("#toasts").append(standing);
}

/** Options for `post`, so that a connection which has gone quiet counts as an outage. */
export const promptly = () => ({ signal: AbortSignal.timeout(PATIENCE_MS) });

/**
 * Calls `request(retrying)` until the server takes or refuses it, so a repeat must be harmless.
 * `tell` hears of each failure, and then null.
 * @template T
 * @param {(retrying: boolean) => Promise<T>} request
 * @param {{ tell?: (error: Trouble | null) => void, atStake?: () => unknown }} options
 */
export async function insist(request, { tell = tellAtFoot, atStake = () => true } = {}) {
  let retrying = false;
  try {
    for (; ; retrying = true) {
      try {
        return await request(retrying);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        heldUp.add(atStake);
        tell(error);
        await new Promise((resume) => setTimeout(resume, Math.max(RETRY_MS, error.waitMs)));
      }
    }
  } finally {
    heldUp.delete(atStake);
    if (retrying) tell(null);
  }
}

/**
 * `post`, for a quick action whose repeat is harmless.
 * @template [T=Answer]
 * @param {string} url
 * @param {object} [body]
 * @param {PostOptions} [options]
 * @returns {Promise<T>}
 */
export const deliver = (url, body, options) => insist(() => post(url, body, { ...promptly(), ...options }));
