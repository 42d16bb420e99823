// Finding and making elements. Text is always set as text, never as HTML.

/** @template {string} S @param {S} selector @param {ParentNode} root */
export const $ = (selector, root = document) => /** @type {Found<S>} */ (root.querySelector(selector));

/** @template {string} S @param {S} selector @param {ParentNode} root */
export const $$ = (selector, root = document) => /** @type {Found<S>[]} */ ([...root.querySelectorAll(selector)]);

/**
 * A form's control. `form.name` and the like would not do, since a form has properties of its own.
 * @param {HTMLFormElement} form @param {string} name
 */
export const field = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** `form.action` would give a control of that name, if there were one. @param {HTMLFormElement} form */
export const actionOf = (form) => form.getAttribute("action") ?? "";

/** Leaves out the children that a condition has switched off. @param {Child[]} children */
export const present = (children) =>
  children.filter((child) => child !== false && child != null).map((child) => (typeof child === "number" ? `${child}` : child));

/**
 * What the template passed with `{{ value|json_script:id }}`.
 * @template T
 * @param {string} id
 * @returns {T}
 */
export const pageData = (id) => JSON.parse($(`#${id}`).textContent);

/**
 * element("button", { class: "button", onclick }, "Save"). False and null are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...present(children.flat()));
  return node;
}

/** @param {string} name */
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

/** Calls `keys[event.key]`, unless the key belongs to a field, a dialog or the focused control. @param {Keys} keys */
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
