// Shows the code that was made, for as long as the form still says what is in it.

import { $ } from "../shared/dom.js";
import { t } from "../shared/text.js";
import { connectCopy } from "./result.js";

function show(made) {
  $("#made").hidden = !made;
  $("#make-code").hidden = made;
}

$("form#make").addEventListener("answered", (event) => {
  event.preventDefault();
  /** @type {Bulls.MadeChallenge} */
  const { code, words } = event.detail;
  $("#code").textContent = code;
  $("#made-words").textContent = words;
  show(true);
  $("#copy").focus();
});
$("form#make").addEventListener("input", () => show(false));
connectCopy($("#copy"), $("#code"), t("The code is copied."));
