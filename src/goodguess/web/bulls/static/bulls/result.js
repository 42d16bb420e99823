// Copying the daily result.

import { toast } from "../shared/prompts.js";
import { t } from "../shared/text.js";

/** @param {HTMLElement} button @param {HTMLElement} result */
export function connectCopy(button, result) {
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(result.textContent);
      toast(t("The result is copied."), "good");
    } catch {
      // A page served over plain HTTP to another device has no clipboard.
      getSelection()?.selectAllChildren(result);
      toast(t("The result is selected. Copy it from there."));
    }
  });
}
