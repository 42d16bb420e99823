// Any page of a class sends the marks that a roll or a register had no time to.

import { Outbox, otherShelves } from "./outbox.js";

// By then the page has opened its own shelf, if it has one.
addEventListener("DOMContentLoaded", () => otherShelves().forEach((name) => new Outbox(name).send()));
