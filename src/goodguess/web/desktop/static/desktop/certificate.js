// The pairing code follows a #, which the server never sees, so it is handed on from here.

import { $ } from "../shared/dom.js";

const link = $("a#secure");

link.addEventListener("click", () => {
  link.hash = location.hash;
});
