// Copying and printing the report of absences.

import { $ } from "../shared/dom.js";
import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";

$("#print").addEventListener("click", () => print());
$("#copy").addEventListener("click", async () => {
  const box = $("textarea#text");
  try {
    await navigator.clipboard.writeText(box.value);
    toast(t("The report is copied."));
  } catch {
    // A browser may keep its clipboard from the page, but not from the teacher.
    box.hidden = false;
    box.select();
  }
});
