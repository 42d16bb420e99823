import { $ } from "../shared/dom.js";

$("#photo input").addEventListener("change", ({ target }) => target.form.requestSubmit());
