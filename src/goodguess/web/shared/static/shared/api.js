// Talking to the server's actions.

import { $ } from "./dom.js";
import { t } from "./text.js";

/** The server said no, and would again. The message is for people. */
export class Refused extends Error {
  /** @param {string} words @param {Failure} answer */
  constructor(words, answer = {}) {
    super(words);
    this.answer = answer;
  }
}

/**
 * The request may or may not have been stored, and may well work later: the server did not answer,
 * is busy, has a full disk, or wants this device to go to `signIn` first.
 */
export class Unreachable extends Error {
  /** @param {string} words @param {{ signIn?: string, waitMs?: number }} advice */
  constructor(words, { signIn, waitMs = 0 } = {}) {
    super(words);
    this.signIn = signIn;
    this.waitMs = waitMs;
  }
}

/** Changes when a backup is restored, after which the server refuses what older pages send. */
export const EDITION = $("meta[name=edition]")?.content;

const notAnswering = () => t("Goodguess is not answering. Is it still running?");

// Signing in from another tab may have replaced the token that came with this page.
const token = () => /(?:^|; )goodguess_csrf=(\w+)/.exec(document.cookie)?.[1] ?? $("meta[name=csrf-token]").content;

/**
 * Sends an object as JSON, or a FormData as it is, and gives the answer.
 * @template [T=Answer]
 * @param {string} url
 * @param {object} body
 * @param {PostOptions} options
 * @returns {Promise<T>}
 */
export async function post(url, body = {}, { edition = EDITION, ...options } = {}) {
  const headers = { "X-CSRFToken": token(), "X-Goodguess-Time-Zone": Intl.DateTimeFormat().resolvedOptions().timeZone };
  if (edition !== undefined) headers["X-Goodguess-Edition"] = edition;
  if (!(body instanceof FormData)) headers["Content-Type"] = "application/json";
  const sent = body instanceof FormData ? body : JSON.stringify(body);
  let response, answer;
  try {
    response = await fetch(url, { method: "POST", headers, body: sent, ...options });
    if (response.headers.get("Content-Type")?.startsWith("application/json")) answer = await response.json();
  } catch {
    throw new Unreachable(await whyCutOff(body));
  }
  if (response.ok && answer) return answer;
  throw failure(response, answer ?? {});
}

/** @param {Response} response @param {Failure} answer */
function failure({ ok, status, headers }, answer) {
  const { error, signIn } = answer;
  // A page in place of an answer comes from something in between, such as a network's login.
  if (ok || status === 401 || status === 429 || status >= 500) {
    return new Unreachable(error ?? notAnswering(), { signIn, waitMs: 1000 * Number(headers.get("Retry-After")) || 0 });
  }
  if (status === 413) return new Refused(error ?? t("That is too much to send at once. Send it in smaller parts."));
  return new Refused(error ?? t("The request was refused (status {status}).", { status }), answer);
}

/** A server with no room for an upload hangs up on it, but still answers anything else. */
async function whyCutOff(body) {
  const upload = body instanceof FormData && [...body.values()].some((value) => value instanceof Blob);
  const probe = upload ? await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => null) : null;
  return probe?.ok
    ? t("The upload was cut off. The disk may be full, or a file may have been moved since you chose it.")
    : notAnswering();
}
