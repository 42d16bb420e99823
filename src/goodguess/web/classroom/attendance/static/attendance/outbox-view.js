// What an outbox has to tell the teacher: that marks are held up, or that some need a decision.

import { $, element } from "../shared/dom.js";
import { explain } from "../shared/retrying.js";
import { t, tn } from "../shared/text.js";
import { badge, lookOf } from "./roll-view.js";

const notSaved = (marks) => tn("{n} mark is not saved yet.", "{n} marks are not saved yet.", marks.length);

/** A status with its note, if the notes are what is in question. */
const version = (label, { status, note }, withNote) =>
  element("span", {}, label, " ", badge(status), withNote && note && element("q", { class: "private" }, note));

export class OutboxView {
  #outbox;
  #describe;
  #outage;
  #questions = element("div", { class: "stack tight" });
  #asked = "";

  /** @param {{ waiting: Marks.Queued[], held: Marks.Queued[] }} outbox @param {Function} [describe] */
  constructor(outbox, describe) {
    this.#outbox = outbox;
    this.#describe = describe;
    this.#outage = describe ? $("#unsaved") : element("p", { class: "notice bad", role: "alert" });
    $("#outbox").append(this.#outage, this.#questions);
    this.#questions.ariaLive = "assertive";
  }

  /** @param {Error | null} trouble */
  show(trouble) {
    const { waiting, held } = this.#outbox;
    explain(this.#outage, trouble, notSaved(waiting));
    const asked = held.map(({ key }) => key).join();
    if (asked === this.#asked) return;
    this.#asked = asked;
    const focused = this.#questions.contains(document.activeElement);
    this.#questions.replaceChildren(...(this.#describe ? this.#ask(held) : this.#point(held)));
    if (focused) ($("button", this.#questions) ?? $("main [role=grid] [tabindex='0'], main button:not([hidden])"))?.focus({ preventScroll: true });
  }

  #button(words, act, marks) {
    return element("button", { class: "button small", onclick: () => this.#outbox[act](marks) }, words);
  }

  #bar(words, ...buttons) {
    return element("div", { class: "bar" }, words, element("div", { class: "row" }, buttons));
  }

  #point(held) {
    if (!held.length) return [];
    const n = held.length;
    const words = tn("{n} mark made on another page is not saved.", "{n} marks made on another page are not saved.", n);
    const link = element("a", { class: "button small", href: held[0].page }, t("Open that page"));
    const bar = this.#bar(element("p", {}, words, " ", element("span", { class: "private" }, held[0].refusal)), link, this.#button(t("Discard"), "discard", held));
    return [element("section", { class: "card" }, bar)];
  }

  #ask(held) {
    const reasons = new Set(held.map(({ refusal }) => refusal).filter(Boolean));
    const clashes = held.filter(({ theirs }) => theirs);
    return [
      ...[...reasons].map((reason) => this.#refused(reason, held.filter(({ refusal }) => refusal === reason))),
      ...(clashes.length ? [this.#clashes(clashes)] : []),
    ];
  }

  #refused(reason, marks) {
    const buttons = [this.#button(t("Send again"), "overrule", marks), this.#button(t("Discard"), "discard", marks)];
    return element("section", { class: "card" }, this.#bar(element("p", {}, element("span", { class: "private" }, reason), " ", notSaved(marks)), ...buttons));
  }

  #clashes(marks) {
    const row = (mark) => {
      const { fields, theirs } = mark;
      const same = fields.status === theirs.status;
      const both = element(
        "p",
        { class: "row" },
        element("b", {}, this.#describe(fields)),
        version(t("Saved:"), theirs, fields.annotate),
        version(t("Here:"), fields, fields.annotate),
      );
      const keep = same ? t("Keep the saved note") : t("Keep “{status}”", { status: lookOf(theirs.status).name });
      const use = same ? t("Use this note") : t("Use “{status}”", { status: lookOf(fields.status).name });
      const bar = this.#bar(both, this.#button(keep, "discard", [mark]), this.#button(use, "overrule", [mark]));
      // Projector hides these on any page whose own marks it hides.
      bar.classList.toggle("private", Boolean($("main > .on-projector")));
      return Object.assign(bar, { role: "group", ariaLabel: this.#describe(fields) });
    };
    const all = [this.#button(t("Keep all as saved"), "discard", marks), this.#button(t("Use all from here"), "overrule", marks)];
    const heading = element("h2", {}, t("Changed in another tab or on another device"));
    return element("section", { class: "card stack tight" }, this.#bar(heading, ...(marks.length > 1 ? all : [])), marks.map(row));
  }
}
