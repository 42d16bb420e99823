// Copying a result, or a challenge code.

import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";

/** @param {HTMLElement} button @param {HTMLElement} result */
export function connectCopy(button, result, done = t("The result is copied.")) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(result.textContent);
      toast(done, "good");
    } catch {
      // A page served over plain HTTP to another device has no clipboard.
      getSelection()?.selectAllChildren(result);
      toast(t("It is selected. Copy it from there."));
    }
  });
}
