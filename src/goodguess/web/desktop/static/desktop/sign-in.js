// Takes the code from a link. A pairing code waits for a press, since some link previews run scripts.

import { $ } from "../shared/dom.js";

function takeCode() {
  const [, kind, code] = location.hash.match(/^#(pair|own)=([\w-]+)$/) ?? [];
  const form = $("#by-code");
  if (!code || !form) return;
  history.replaceState(null, "", location.pathname + location.search);
  $("#by-passphrase")?.before(form);
  $("#code-help").hidden = true;
  form.elements.code.value = code;
  $("button", form).focus();
  if (kind === "own") form.requestSubmit();
}

addEventListener("hashchange", takeCode);
takeCode();
