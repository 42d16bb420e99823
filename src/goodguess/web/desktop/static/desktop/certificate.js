// The pairing code follows a #, which the server never sees, so it is handed on from here.

import { $ } from "../shared/dom.js";

$("#secure").addEventListener("click", ({ currentTarget }) => {
  currentTarget.hash = location.hash;
});
