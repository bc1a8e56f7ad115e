// @ts-check
// Plants newer features, one a line, and runs the check on them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

/** Each file's lines, with what must be reported on each, if anything. @type {Record<string, [string, string?][]>} */
const PLANTED = {
  "newer.css": [
    ["a:has(b) { color: red }", "css.selectors.has"],
    ["dialog:modal { color: red }", "css.selectors.modal"],
    ["a:nth-child(2 of b) { color: red }", "nth-child.of_syntax"],
    ["@container (min-width: 1px) { a { color: red } }", "css.at-rules.container"],
    ["@layer base;", "css.at-rules.layer"],
    ["@media (width >= 600px) { a { color: red } }", "range_syntax"],
    ["@media (scripting: none) { a { color: red } }", "media.scripting"],
    ["a { width: 1cqw }", "container_query_length_units"],
    ["a { --tall: calc(1dvh + 1px) }", "viewport_percentage_units_dynamic"],
    ["a { color: color-mix(in srgb, red, blue) }", "color-mix"],
    ["a { color: rgb(from red r g b) }", "relative_syntax"],
    ["a { translate: 1px }", "css.properties.translate"],
    ["a { grid-template-rows: subgrid }", "subgrid"],
    ["a { backdrop-filter: blur(1px) }", "backdrop-filter"],
    ["a { & b { color: red } }", "nesting"],
    ["a { @media (min-width: 1px) { color: red } }", "nesting"],
    ["a { .b { color: red } }", "nest"],
    ["a { b:hover { color: red } }", "nest"],
  ],
  "older.css": [
    ["@media (min-width: 600px) { a:is(b, :focus-visible) { inset: 0; width: min(1vw, 1rem) } }"],
    ["a { -webkit-backdrop-filter: blur(1px); backdrop-filter: blur(1px) }"],
    ["a { accent-color: red }"],
  ],
  "newer.js": [
    ["[1].toSorted();", "Array.toSorted"],
    ["[1].findLast(Boolean);", "Array.findLast"],
    ["export const last = (untyped) => untyped.findLast(Boolean);", "Array.findLast"],
    ["new Set().union(new Set());", "Set.union"],
    ["[1].values().map(String);", "Iterator.map"],
    ["structuredClone({});", "api.structuredClone"],
    ["window.structuredClone({});", "api.structuredClone"],
    ["AbortSignal.timeout(1);", "AbortSignal.timeout"],
    ["Object.groupBy([], String);", "Object.groupBy"],
    ["new Intl.Segmenter();", "Intl.Segmenter"],
    ["new Highlight();", "api.Highlight"],
    ['document.querySelector("dialog")?.checkVisibility();', "Element.checkVisibility"],
    ['document.body.matches(":modal");', "css.selectors.modal"],
    ['document.body.addEventListener("scrollend", () => {});', "scrollend_event"],
    ["document.body.focus({ focusVisible: true });", "focusVisible"],
    ["/(?<=a)b/;", "lookbehind"],
    ["class Early { static {} }", "initialization_blocks"],
    ["/[a--b]/v;", "syntax"],
  ],
  "older.js": [
    ['[1].at(-1) ?? "a".replaceAll("a", "b");'],
    ['document.querySelector("dialog")?.showModal();'],
    ["const own = { toSorted() {} }, structuredClone = () => own.toSorted();"],
    ["structuredClone();"],
  ],
  "page.html": [
    ['<script type="application/json">{"a": 1, "b": 2}</script>'],
    ['<script nonce="{{ nonce }}">const hand = {{ hand }}{% if more %} + 1{% endif %};'],
    ["[hand].toSorted();</script>", "Array.toSorted"],
    ["<style>a:has(b) { color: red }</style>", "css.selectors.has"],
  ],
};

test("the check reports every newer feature, and nothing else", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, lines] of Object.entries(PLANTED))
    writeFileSync(join(folder, name), lines.map(([code]) => code).join("\n"));

  const check = fileURLToPath(new URL("check.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [check, folder], { encoding: "utf8" });

  const wrong = Object.entries(PLANTED).flatMap(([name, lines]) =>
    lines.filter(([, expected], index) => {
      const reports = stderr.split("\n").filter((report) => report.includes(`${name}:${index + 1} `));
      return expected ? !reports.some((report) => report.includes(expected)) : reports.length;
    }),
  );
  assert.deepEqual(wrong, [], `${wrong.join("\n")}\n\n${stderr}`);
  assert.equal(status, 1);
});
