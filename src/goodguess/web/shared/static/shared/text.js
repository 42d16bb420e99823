// Phrases in the page's language. They are written as in Python, in double quotes, with {named} blanks.

/**
 * /phrases.js sets this before any other module runs. An English page does not load it.
 * @type {{ phrases: Record<string, string[]>, plural: (n: number) => number } | undefined}
 */
const book = Reflect.get(globalThis, "phraseBook");

/** @type {(phrase: string, values: object) => string} */
const fill = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(phrase: string, values?: object) => string} */
export const t = (phrase, values = {}) => fill(book?.phrases[phrase]?.[0] ?? phrase, values);

/** @type {(one: string, many: string, n: number, values?: object) => string} */
export const tn = (one, many, n, values = {}) =>
  fill(book?.phrases[one]?.[book.plural(n)] ?? (n === 1 ? one : many), { n, ...values });
