// Phrases in the page's language. They are written as in Python: t("Hello, {name}", { name }).

import phrases from "/phrases.js";

const fill = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const t = (phrase, values = {}) => fill(phrases[phrase] ?? phrase, values);

export const tn = (one, many, n, values = {}) =>
  fill(phrases[many] ?? (n === 1 ? one : many), { n, ...values });
