/** @param {string} classes @param {string} d */
export function path(classes, d) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", "path");
  node.setAttribute("class", classes);
  node.setAttribute("d", d);
  return node;
}

/**
 * Calls `choose` with how far across a chart it was clicked, from 0 to 1.
 * @param {SVGElement} svg @param {(share: number) => void} choose
 */
export function onChoice(svg, choose) {
  svg.addEventListener("click", ({ clientX }) => {
    const { left, width } = svg.getBoundingClientRect();
    choose((clientX - left) / width);
  });
}
