// Talking to the server's actions.

import { $ } from "./dom.js";
import { t } from "./text.js";

/** The server said no. The message is for people. */
export class Refused extends Error {}

/** The server did not answer, so the request may or may not have been stored. */
export class Unreachable extends Error {}

/** Sends an object as JSON, or a FormData as it is, and gives the answer. */
export async function post(url, body = {}, options = {}) {
  const headers = { "X-CSRFToken": $("meta[name=csrf-token]").content };
  if (!(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  let response, text;
  try {
    response = await fetch(url, { method: "POST", headers, body, ...options });
    text = await response.text();
  } catch {
    throw new Unreachable(t("Goodguess is not answering. Is it still running?"));
  }
  const answer = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : {};
  if (response.ok) return answer;
  throw new Refused(
    answer.error ?? t("The request was refused (status {status}).", { status: response.status }),
  );
}
