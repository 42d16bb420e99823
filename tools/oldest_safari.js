// Finds the CSS, JavaScript and HTML that our oldest Safari lacks, by MDN's browser-compat-data.
// `python -m tools.scripts` runs it.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join, sep } from "node:path";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import * as css from "css-tree";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WEB = "src/goodguess/web";
const [FOR_STUDENTS, FOR_OTHERS] = [15, 16];

/** What a page can do without. A browser skips the CSS or the attribute that it does not know. */
const SPARE = new Set([
  // Niceties.
  "accent-color", "content-visibility", "field-sizing", "forced-color-adjust", "scrollbar-width", "scrollbar-gutter",
  "text-wrap", "justify-content: safe", "autofocus", ":-moz-progress-bar",
  // The print dialog has its own margins and orientation.
  "@page", "size",
  // Files can still be chosen, or dropped.
  "webkitdirectory",
  // The button is shown only where there is a full screen.
  ":fullscreen", ".fullscreenEnabled", ".fullscreenElement", ".exitFullscreen", ".requestFullscreen",
]);

/** The version since which Safari has had a feature. Some, like cursors, suit only the Mac or only the iPhone. */
function since(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return 0;
  const first = (entries) => Math.min(...[entries].flat()
    .filter((entry) => entry.prefix === prefix && !entry.flags && !entry.alternative_name)
    .map((entry) => parseFloat(String(entry.version_added).replace("≤", "")) || Infinity));
  const versions = [support.safari, support.safari_ios].map(first).filter(Number.isFinite);
  return versions.length ? Math.max(...versions) : Infinity;
}

/** Gathers features by their bare name. One that several things have counts from its earliest. */
function byName(trees, depth) {
  const found = new Map();
  const visit = (tree, left) => {
    for (const [key, feature] of Object.entries(tree)) {
      if (key === "__compat") continue;
      const name = key.replace(/_static$/, "");
      found.set(name, Math.min(found.get(name) ?? Infinity, since(feature)));
      if (left) visit(feature, left - 1);
    }
  };
  for (const tree of trees) visit(tree, depth);
  return found;
}

const interfaces = { ...data.api, ...data.javascript.builtins };
const members = byName(Object.values(interfaces), 0);
for (const name of Object.keys(data.css.properties)) members.delete(name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
const functions = byName([data.css.types], 2);
const units = byName([data.css.types.length], 0);
for (const [pattern, name] of [
  ["cq(w|h|i|b|min|max)", "container_query_length_units"],
  ["[sld]v(w|h|i|b|min|max)", "viewport_percentage_units_dynamic"],
]) units.set(new RegExp(`^${pattern}$`), since(data.css.types.length[name]));

function inStylesheet(text) {
  const found = [];
  const use = (node, name, version) => found.push([node.loc.start.line, name, version]);
  css.walk(css.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const { type, name } = node;
    if (type === "Atrule") {
      if (name === "supports") return css.walk.skip;
      use(node, `@${name}`, since(data.css["at-rules"][name]));
    }
    if ((type === "Rule" || type === "Atrule") && this.rule) use(node, "nesting", since(data.css.selectors.nesting));
    if (type === "Raw" && node.value.includes("{")) use(node, "nesting", since(data.css.selectors.nesting));
    if (type === "FeatureRange" && this.atrule.name === "media") use(node, "range syntax", since(data.css["at-rules"].media.range_syntax));
    if (type === "Feature") use(node, name, since(data.css["at-rules"].media[name]));
    if (type.startsWith("Pseudo")) use(node, `:${name}`, since(data.css.selectors[name]));
    if (type === "Function") use(node, `${name}()`, functions.get(name));
    if (type === "Identifier" && this.declaration) {
      const { property } = this.declaration;
      if (name === "from" && this.function) use(node, "relative colours", since(data.css.types.color.rgb.relative_syntax));
      use(node, `${property}: ${name}`, since(data.css.properties[property]?.[name]));
    }
    if (type === "Dimension") {
      for (const [unit, version] of units) if (unit === node.unit || unit.test?.(node.unit)) use(node, node.unit, version);
    }
    if (type === "Declaration") {
      const twinned = this.block?.children.some((other) => other.property === `-webkit-${node.property}`);
      const feature = data.css.properties[node.property];
      use(node, node.property, Math.min(since(feature), twinned ? since(feature, "-webkit-") : Infinity));
    }
  });
  return found;
}

const parseScript = (text) => parse(text, { ecmaVersion: "latest", sourceType: "module", locations: true });

/** Members go by name alone, as their object's type is unknown. One beside a `?.` is taken to be guarded. */
function inScript(text, ours) {
  const found = [];
  const { classes, operators, regular_expressions: patterns, statements } = data.javascript;
  fullAncestor(parseScript(text), (node, _, ancestors) => {
    const use = (name, version) => found.push([node.loc.start.line, name, version]);
    const parent = ancestors.at(-2);
    if (node.type === "MemberExpression" && !node.computed && !node.optional && !parent.optional) {
      const [owner, name] = [node.object.name, node.property.name];
      const exact = interfaces[owner]?.[name] ?? interfaces[owner]?.[`${name}_static`];
      if (exact) use(`${owner}.${name}`, since(exact));
      else if (parent.callee === node || /[A-Z]/.test(name)) use(`.${name}`, ours.has(name) ? 0 : members.get(name));
    }
    if (node.type === "Identifier" && !ours.has(node.name)) use(node.name, since(interfaces[node.name] ?? data.api.Window[node.name]));
    if (node.type === "StaticBlock") use("static {}", since(classes.static.initialization_blocks));
    if (node.type === "ImportDeclaration" && node.attributes.length) use("import with", since(statements.import.import_attributes));
    if (node.type === "AwaitExpression" && !ancestors.some((outer) => outer.async)) use("top-level await", since(operators.await.top_level));
    if (node.regex?.pattern.match(/\(\?<[=!]/)) use("lookbehind", since(patterns.lookbehind_assertion));
    if (node.regex?.flags.includes("v")) use("the v flag", since(data.javascript.builtins.RegExp.unicodeSets));
  });
  return found;
}

function* inTemplate(text) {
  for (const { 1: tag, 2: rest, index } of text.matchAll(/<([a-z]+)\b((?:"[^"]*"|[^>"])*)>/g)) {
    const line = text.slice(0, index).split("\n").length;
    const element = data.html.elements[tag];
    yield [line, `<${tag}>`, since(element)];
    for (const [name] of rest.replace(/"[^"]*"|{%.*?%}|{{.*?}}/g, "").matchAll(/[\w-]+/g)) {
      yield [line, name, since(element?.[name] ?? data.html.global_attributes[name])];
    }
  }
}

const files = new Map(readdirSync(WEB, { recursive: true })
  .filter((name) => /\.(css|js|html)$/.test(name))
  .map((name) => [name.replaceAll(sep, "/"), readFileSync(join(WEB, name), "utf8")]));

/** The names that our scripts declare, which are therefore not the browser's. */
const ours = new Set();
for (const [name, text] of files) {
  if (!name.endsWith(".js")) continue;
  fullAncestor(parseScript(text), (node) => {
    if (/^(Method|Property)Definition$/.test(node.type) || node.value?.body) ours.add(node.key?.name);
    if (/^(Function|Class)Declaration$/.test(node.type) || node.type === "VariableDeclarator") ours.add(node.id.name);
  });
}

/** Students' templates are named student_*.html. A set's loop goes on to what they load in turn. */
const students = new Set([...files.keys()].filter((name) => /^student_.*\.html$/.test(basename(name)) && /check_in|portraits/.test(name)));
for (const name of students) {
  for (const [, named] of files.get(name).matchAll(/(?:static|include|extends|from|import) ["']([^"']+)["']/g)) {
    const address = named.startsWith(".") ? join(name.split("/").at(-2), named).replaceAll(sep, "/") : named;
    for (const other of files.keys()) if (other.endsWith(`/${address}`)) students.add(other);
  }
}

const readers = { css: inStylesheet, js: inScript, html: inTemplate };
for (const [name, text] of files) {
  const oldest = students.has(name) ? FOR_STUDENTS : FOR_OTHERS;
  for (const [line, feature, version] of readers[name.split(".").at(-1)](text, ours)) {
    if (!(version > oldest) || SPARE.has(feature) || SPARE.has(feature.split(": ")[0])) continue;
    console.log(`${WEB}/${name}:${line}: ${feature} is not in Safari ${oldest}${version < Infinity ? `, but came in ${version}` : ""}`);
    process.exitCode = 1;
  }
}
