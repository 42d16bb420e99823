// Puts the ticked students in a team. Ticking a whole team and giving a new name renames it.

import { post } from "../shared/api.js";
import { $, $$, actionOf, field } from "../shared/dom.js";
import { complain } from "../shared/retrying.js";
import { t } from "../shared/text.js";

const form = $("form#teams");
const alert = $("[role=alert]", form);

for (const team of $$("fieldset", form)) {
  const all = $("input[data-all]", team);
  all.addEventListener("change", () => {
    for (const box of $$("input[name=member]", team)) box.checked = all.checked;
  });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const members = new FormData(form).getAll("member").map((id) => ({ id }));
  alert.textContent = members.length ? "" : t("Tick some students first.");
  if (!members.length) return;
  const team = event.submitter?.id === "no-team" ? "" : field(form, "team").value;
  if (!(await post(actionOf(form), { team, members }).catch((error) => complain(error, alert)))) return;
  form.reset(); // Some browsers would tick the same places again after the reload.
  location.reload();
});
