// Finding and making elements. Text is always set as text, never as HTML.

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** What the template passed with `{{ value|json_script:id }}`. */
export const pageData = (id) => JSON.parse(document.getElementById(id).textContent);

/** element("button", { class: "button", onclick }, "Save"). False and null are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

export function icon(name, sprite = new URL("icons.svg", import.meta.url).href) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `${sprite}#${name}`);
  svg.append(use);
  return svg;
}

/** Calls `keys[event.key]`, unless the key belongs to a field, a dialog or the focused control. */
export function shortcuts(keys) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!keys[key] || event.ctrlKey || event.metaKey || event.altKey || $("dialog[open]")) return;
    if (event.target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return;
    if ([" ", "Enter"].includes(key) && event.target.matches("a, button, summary, input")) return;
    event.preventDefault();
    if (!event.repeat) keys[key](event);
  });
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
