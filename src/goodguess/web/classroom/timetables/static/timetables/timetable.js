// The rows of a weekly pattern, and choosing this class's events from a calendar.

import { post } from "../shared/api.js";
import { $, $$, actionOf, element, field, pageData } from "../shared/dom.js";
import { takeFiles } from "../shared/dropping.js";
import { complain } from "../shared/retrying.js";

const weekly = $("form#weekly");
const calendar = $("form#calendar");
const titles = $("fieldset#titles");
/** @type {File} */
let file;

/** @param {Element} row */
const controls = (row) => /** @type {HTMLInputElement[]} */ ($$("[name]", row));

/** @param {(string | number)[]} values In the order of the row's controls. */
function addSlot(values) {
  const row = $(".slot", document.importNode($("template#slot").content, true));
  for (const [index, control] of controls(row).entries()) control.value = String(values[index]);
  $("button", row).addEventListener("click", () => row.remove());
  $("#slots").append(row);
  return row;
}

/** Gives the answer, or else shows the error in the form. */
async function send(form, body) {
  const alert = $("[role=alert]", form);
  alert.textContent = "";
  form.ariaBusy = "true";
  const answer = await post(actionOf(form), body).catch((error) => complain(error, alert));
  form.ariaBusy = null;
  return /** @type {{ titles?: string[], chosen: string[] } | undefined} */ (answer);
}

async function sendCalendar() {
  const body = new FormData(calendar);
  body.set("calendar", file);
  const answer = await send(calendar, body);
  if (!answer) return;
  if (!answer.titles) return location.reload();
  const box = (title) => element("input", { type: "checkbox", name: "title", value: title, checked: answer.chosen.includes(title) });
  const ordered = new Set([...answer.chosen, ...answer.titles]);
  $(".scrolls", titles).replaceChildren(...[...ordered].map((title) => element("label", { class: "check" }, box(title), title || "–")));
  titles.hidden = titles.disabled = false;
  $("button", titles).focus();
}

weekly.addEventListener("submit", async (event) => {
  event.preventDefault();
  const slots = $$(".slot").map((row) => Object.fromEntries(controls(row).map(({ name, value }) => [name, value])));
  if (await send(weekly, { first: field(weekly, "first").value, last: field(weekly, "last").value, slots })) location.reload();
});
$("#add-slot").addEventListener("click", () => {
  const last = $$(".slot").at(-1);
  const [weekday, ...rest] = last ? controls(last).map(({ value }) => value) : [-1, "", "", "every"];
  $("select", addSlot([(Number(weekday) + 1) % 7, ...rest])).focus();
});
calendar.addEventListener("submit", (event) => {
  event.preventDefault();
  sendCalendar();
});
takeFiles(calendar, ([first]) => {
  if (!first) return;
  file = first[1];
  titles.hidden = titles.disabled = true;
  sendCalendar();
});

/** @type {{ slots?: (string | number)[][] }} */
const { slots = [[0, "", "", "every"]] } = pageData("pattern");
slots.forEach(addSlot);
