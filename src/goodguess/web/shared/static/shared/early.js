// A page is drawn before its modules have run. Whatever someone does in that moment is held here,
// and done again once they have. This is a classic script, because only that kind runs first.

(() => {
  const FIELD = "input, textarea, select";
  // The browser works these itself. A field's "input" and "change" are still held.
  const NATIVE = `${FIELD}, label, summary, a[href]`;
  /** @type {{ target: Element, event: Event, again: () => void }[]} */
  const held = [];
  const loading = new AbortController();
  let broken = false;

  /**
   * @param {string} type
   * @param {(event: any, target: any) => (() => void) | false} repeater Says how to do the event
   *   again, or gives false to let it pass.
   */
  function hold(type, repeater) {
    /** @param {Event} event */
    const listener = (event) => {
      const target = /** @type {Element} */ (event.target);
      const again = repeater(event, target);
      if (!again) return;
      event.stopImmediatePropagation();
      // Pressing a button twice because nothing has happened yet means it once.
      const same = held.some((each) => each.target === target && each.event.type === type);
      if (type === "keydown" || !same) held.push({ target, event, again });
      // A key keeps its own effect, so that Tab and the browser's shortcuts work.
      if (type !== "keydown") event.preventDefault();
      document.documentElement.classList.add("waiting");
    };
    addEventListener(type, listener, { capture: true, signal: loading.signal });
  }

  /**
   * The browser empties an event's files when the event is over.
   * @param {DataTransfer} data
   */
  function copyOf(data) {
    const copy = new DataTransfer();
    for (const type of data.types) if (type !== "Files") copy.setData(type, data.getData(type));
    for (const file of data.files) copy.items.add(file);
    return copy;
  }

  const bubbling = { bubbles: true, cancelable: true };

  hold("click", (event, target) => {
    if (target.closest(NATIVE)) return false;
    return () => target.dispatchEvent(new MouseEvent("click", event));
  });
  hold("submit", (event, form) => () => form.requestSubmit(event.submitter));
  for (const type of ["input", "change"]) {
    hold(type, (_, field) => () => field.dispatchEvent(new Event(type, bubbling)));
  }
  hold("keydown", (event, target) => {
    const clicks = [" ", "Enter"].includes(event.key) && target.matches("a, button, summary");
    if (clicks || (target.matches(FIELD) && !event.altKey)) return false;
    return () => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  });
  hold("paste", (event, target) => {
    if (target.matches(FIELD) && !event.clipboardData.files.length) return false;
    const clipboardData = copyOf(event.clipboardData);
    return () => target.dispatchEvent(new ClipboardEvent("paste", { ...bubbling, clipboardData }));
  });
  // Without this the browser would leave the page to show a file that is dropped.
  addEventListener("dragover", (event) => event.preventDefault(), { signal: loading.signal });
  hold("drop", (event, target) => {
    if (!event.dataTransfer.files.length) return false;
    const dataTransfer = copyOf(event.dataTransfer);
    return () => target.dispatchEvent(new DragEvent("drop", { ...bubbling, dataTransfer }));
  });

  addEventListener("error", ({ target }) => (broken ||= target instanceof HTMLScriptElement), true);

  // Every module has run by now. The listener is added late, so that the modules' own come first.
  document.addEventListener("DOMContentLoaded", () =>
    addEventListener("DOMContentLoaded", () => {
      document.documentElement.classList.remove("waiting");
      // Forms then stay held, so that what was typed is not lost.
      if (broken) return document.getElementById("not-loaded")?.removeAttribute("hidden");
      loading.abort();
      for (const { again } of held) again();
    }),
  );
})();
