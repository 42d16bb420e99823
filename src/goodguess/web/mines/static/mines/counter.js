// A seven-segment display.

const SVG = "http://www.w3.org/2000/svg";
const across = (y) => `M2.6 ${y}l1.9-1.7h7l1.9 1.7-1.9 1.7h-7z`;
const down = (x, y) => `M${x} ${y}l1.7 1.9v7l-1.7 1.9-1.7-1.9v-7z`;

const SEGMENTS = {
  a: across(2),
  b: down(14, 2.6),
  c: down(14, 14.6),
  d: across(26),
  e: down(2, 14.6),
  f: down(2, 2.6),
  g: across(14),
};

const DIGITS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"];

function glyph(character) {
  const lit = character === "-" ? "g" : DIGITS[character];
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 16 28");
  for (const [name, outline] of Object.entries(SEGMENTS)) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", outline);
    path.classList.toggle("lit", lit.includes(name));
  }
  return svg;
}

/**
 * Shows a whole number in three places, or more if it needs them. `label` says it in words.
 * @param {HTMLElement} node @param {number} value @param {string} label
 */
export function showCount(node, value, label) {
  if (node.getAttribute("aria-label") === label) return;
  node.setAttribute("aria-label", label);
  const text = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
  node.replaceChildren(...Array.from(text, glyph));
}
