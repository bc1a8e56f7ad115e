// @ts-check
// The features that a style sheet uses, under MDN's names. Names that MDN does not know are harmless.

/** @import { Use } from "./support.js" */
import { parse, walk } from "css-tree";
import { data } from "./support.js";

const UNIT_FAMILIES = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_small: /^sv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_dynamic: /^dv/,
};

/** MDN files some functions under their type, as in color.oklch. @param {string} name */
function functionId(name) {
  if (data.css.types[name]) return `types.${name}`;
  const type = Object.keys(data.css.types).find((type) => data.css.types[type][name]);
  return `types.${type}.${name}`;
}

/** @param {any} node @param {any} within The walker's context. @returns {string[]} */
function idsOf(node, { atrule, rule, declaration, function: call }) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  const asValue = [`properties.${declaration?.property}.${name}`, `at-rules.${atrule?.name}.${name}`];
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${name}`, ...(rule ? ["selectors.nesting"] : [])];
    case "Rule":
      return rule ? ["selectors.nesting"] : [];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${name}`];
    case "Nth":
      return node.selector ? ["selectors.nth-child.of_syntax"] : [];
    case "Feature":
      return [`at-rules.${node.kind}.${name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return [`at-rules.${node.kind}.range_syntax`];
    case "Declaration":
      return [
        rule || atrule?.name === "supports"
          ? `properties.${node.property}`
          : `at-rules.${atrule?.name}.${node.property}`,
      ];
    case "Dimension": {
      const unit = node.unit.toLowerCase();
      const family = Object.entries(UNIT_FAMILIES).find(([, pattern]) => pattern.test(unit))?.[0];
      return [`types.length.${family ?? unit}`, `types.resolution.${unit}`];
    }
    case "Function":
      return [functionId(name), ...asValue];
    case "Identifier":
      if (name === "from" && call) return [`${functionId(call.name)}.relative_syntax`];
      if (atrule?.name === "media" && name === "or" && !rule) return ["at-rules.media.or_syntax"];
      return declaration ? [asValue[0], `types.global_keywords.${name}`] : [];
    default:
      return [];
  }
}

/** @param {any} block @param {string} property */
const prefixesOf = (block, property) =>
  ["-webkit-", "-moz-"].filter((prefix) =>
    block?.children.some((/** @type {any} */ one) => one.property === prefix + property),
  );

/** @param {string} text @returns {Use[]} */
export function usesInStyles(text) {
  /** @type {Use[]} */
  const uses = [];
  const tree = parse(text, {
    positions: true,
    parseCustomProperty: true,
    onParseError: (/** @type {any} */ { line, message }) =>
      uses.push({ line, id: `syntax: ${message} (a nested rule, or a mistake)` }),
  });
  walk(
    tree,
    /** @this {any} @param {any} node */
    function (node) {
      const prefixes = prefixesOf(this.block, (this.declaration ?? node).property);
      for (const id of idsOf(node, this)) uses.push({ line: node.loc.start.line, id: `css.${id}`, prefixes });
    },
  );
  return uses;
}
