// @ts-check
// Fails if a script or a style sheet needs a newer browser than the oldest supported.
// node tests/compat/check.js [FOLDER...]

/** @import { Use } from "./support.js" */
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { ALLOWED } from "./allowed.js";
import { usesInScripts } from "./scripts.js";
import { usesInStyles } from "./styles.js";
import { lacking } from "./support.js";

const SITE = ["games/client", "templates"];
const INLINE = {
  js: /(?<=<script(?![^>]*json)[^>]*>).*?(?=<\/script>)/gs,
  css: /(?<=<style[^>]*>).*?(?=<\/style>)/gs,
};

/** @param {string} text */
const lineBreaks = (text) => text.replace(/[^\n]/g, "");

/** A file's code in that language. A template's keeps its line numbers. @param {string} path @param {"js" | "css"} language */
function codeIn(path, language) {
  if (path.endsWith(`.${language}`)) return [readFileSync(path, "utf8")];
  if (!path.endsWith(".html")) return [];
  const page = readFileSync(path, "utf8")
    .replace(/\{%.*?%\}|\{#.*?#\}/g, "")
    .replace(/\{\{.*?\}\}/g, "0");
  return [...page.matchAll(INLINE[language])].map((code) => lineBreaks(page.slice(0, code.index)) + code[0]);
}

/** @param {string} path @param {Use} use */
function complaints(path, { line, id, prefixes }) {
  if (id.startsWith("syntax:")) return [`${path}:${line} ${id}`];
  const isAllowed = Object.keys(ALLOWED).some((name) => `${id}.`.startsWith(`${name}.`));
  const browsers = isAllowed ? [] : lacking(id, prefixes);
  return browsers.length ? [`${path}:${line} ${id} is not in ${browsers.join(", ")}`] : [];
}

const paths = (process.argv.length > 2 ? process.argv.slice(2) : SITE)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
  .filter((path) => !path.endsWith("build.js"))
  .sort();
const scripts = paths.flatMap((path) =>
  codeIn(path, "js").map((text, index) => ({ path, text, name: resolve(path.replace(/\.html$/, `.${index}.js`)) })),
);
const scriptUses = usesInScripts(Object.fromEntries(scripts.map(({ name, text }) => [name, text])));
const found = new Set([
  ...scripts.flatMap(({ path, name }) => scriptUses[name].flatMap((use) => complaints(path, use))),
  ...paths.flatMap((path) =>
    codeIn(path, "css")
      .flatMap(usesInStyles)
      .flatMap((use) => complaints(path, use)),
  ),
]);
if (found.size) {
  console.error([...found].join("\n"));
  console.error("Do without these, or list a harmless one in tests/compat/allowed.js.");
  process.exitCode = 1;
}
