// A review that is not stored yet: asks the server to work it out, and then shows it.

import { $ } from "../shared/dom.js";
import { askEngine } from "../shared/engines.js";

const place = $("#working");
const waiting = $("#progress").textContent;

async function workOut() {
  $("#retry").hidden = true;
  $("#progress").textContent = waiting;
  try {
    await askEngine(place.dataset.url, { id: place.dataset.id }, { place });
    location.reload();
  } catch (error) {
    $("#progress").textContent = error.message;
    $("#retry").hidden = false;
  }
}

$("#retry").addEventListener("click", workOut);
workOut();
