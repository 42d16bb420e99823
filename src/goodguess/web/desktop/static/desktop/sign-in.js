// Takes the code from a link. A pairing code waits for a press, since some link previews run scripts.

import { $, field } from "../shared/dom.js";

function takeCode() {
  const [, code] = location.hash.match(/^#pair=([\w-]+)$/) ?? [];
  const form = $("form#by-code");
  if (!code || !form) return;
  history.replaceState(null, "", location.pathname + location.search);
  $("#by-passphrase")?.before(form);
  $("#code-help").hidden = true;
  field(form, "code").value = code;
  $("button", form).focus();
}

addEventListener("hashchange", takeCode);
takeCode();
