// @ts-check
// The features that scripts use, under MDN's names. TypeScript tells whose method a method is.

/** @import { Use } from "./support.js" */
import { resolve } from "node:path";
import { parse } from "acorn";
import { SyntaxKind } from "typescript/ast";
import { createFileSystemLayer } from "typescript/fs";
import { API } from "typescript/sync";
import { feature, lacking } from "./support.js";

// The browsers have all of this edition's syntax but static blocks and lookbehind, which are looked for below.
const EDITION = 2022;
const OPTIONS = {
  allowJs: true,
  noEmit: true,
  types: [],
  moduleDetection: "force",
  lib: ["esnext", "dom", "webworker"],
};
const GLOBAL_OBJECTS = ["window", "self", "globalThis"];
const GLOBAL_SCOPES = ["Window", "ServiceWorkerGlobalScope", "WorkerGlobalScope"];
// A value of unknown type may be any of these.
const LIKELY = [
  ...["Array", "String", "Set", "Map", "Promise", "Event", "Response", "Document", "Element", "HTMLElement"],
  ...["HTMLDialogElement", "HTMLFormElement", "HTMLInputElement"],
];

/** @param {string} name */
const globalIds = (name) => [
  `api.${name}`,
  `javascript.builtins.${name}`,
  ...GLOBAL_SCOPES.map((scope) => `api.${scope}.${name}`),
];

/** @param {string} owner @param {string} name */
const memberIds = (owner, name) =>
  owner === "Window" ? globalIds(name) : [`api.${owner}.${name}`, `javascript.builtins.${owner}.${name}`];

/** Of several readings, one that the browsers have, if there is one. @param {string[]} ids */
function kindest(ids) {
  const known = ids.filter(feature);
  return known.find((id) => !lacking(id).length) ?? known[0];
}

/** @param {any} program @param {any} source @returns {Use[]} */
function usesInSource(program, source) {
  const { checker } = program.getProject();
  /** @param {any} symbol */
  const isOwn = (symbol) => symbol?.declarations.some((/** @type {any} */ { path }) => path.endsWith(".js"));

  /** The names of a type and of all that it extends. @param {any} type @returns {string[]} */
  function lineage(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
    const symbol = checker.getApparentType(type).getSymbol();
    if (!symbol) return [];
    const declared = checker.getDeclaredTypeOfSymbol(symbol);
    const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
    const name = symbol.name.replace(/^Readonly/, "").replace(/^IteratorObject$/, "Iterator");
    return [name.replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray"), ...bases.flatMap(lineage)];
  }

  /** @param {any} owner An expression. @param {string} name @param {boolean} isDeclared */
  function member(owner, name, isDeclared) {
    if (!owner || GLOBAL_OBJECTS.includes(owner.text)) return kindest(globalIds(name));
    const fixed = kindest([`api.${owner.text}.${name}_static`, `javascript.builtins.${owner.text}.${name}`]);
    if (fixed) return fixed;
    const owners = [...lineage(checker.getTypeAtLocation(owner)), ...(isDeclared ? [] : LIKELY)];
    return kindest(owners.flatMap((one) => memberIds(one, name)));
  }

  /** What a name refers to, unless the site defines it. @param {any} node @returns {string | undefined} */
  function reference(node) {
    const isMember = node.kind === SyntaxKind.PropertyAccessExpression;
    if (!isMember && (node.kind !== SyntaxKind.Identifier || node.parent.name === node)) return;
    const name = isMember ? node.name : node;
    const symbol = checker.getSymbolAtLocation(name);
    if (!isOwn(symbol)) return member(node.expression, name.text, Boolean(symbol));
  }

  /** @param {any} node @returns {(string | undefined)[]} */
  function idsOf(node) {
    switch (node.kind) {
      case SyntaxKind.ClassStaticBlockDeclaration:
        return ["javascript.classes.static.initialization_blocks"];
      case SyntaxKind.RegularExpressionLiteral:
        return /\(\?<[=!]/.test(node.text) ? ["javascript.regular_expressions.lookbehind_assertion"] : [];
      case SyntaxKind.StringLiteral:
      case SyntaxKind.NoSubstitutionTemplateLiteral:
      case SyntaxKind.TemplateHead:
      case SyntaxKind.TemplateMiddle:
      case SyntaxKind.TemplateTail:
        // It may be a selector, and an unknown one throws.
        return [...node.text.matchAll(/:([a-z-]+)/g)].map(([, name]) => `css.selectors.${name}`);
      case SyntaxKind.CallExpression: {
        const { expression: callee, arguments: given } = node;
        if ((callee.name ?? callee).text === "addEventListener")
          return [member(callee.expression, `${given[0]?.text}_event`, false)];
        const options = given.flatMap((/** @type {any} */ one) => [...(one.properties ?? [])]);
        return options.map((/** @type {any} */ { name }) => `${reference(callee)}.options_${name?.text}_parameter`);
      }
      default:
        return [reference(node)];
    }
  }

  /** @type {Use[]} */
  const uses = [];
  /** @param {any} node */
  function visit(node) {
    for (const id of idsOf(node))
      if (id) uses.push({ line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1, id });
    node.forEachChild(visit);
  }
  visit(source);
  return uses;
}

/** @param {string} text @returns {Use[]} */
function newerSyntax(text) {
  try {
    parse(text, { ecmaVersion: EDITION, sourceType: "module" });
    return [];
  } catch (/** @type {any} */ error) {
    return [{ line: error.loc.line, id: `syntax: ${error.message} in ES${EDITION}` }];
  }
}

/** @param {Record<string, string>} texts By absolute path. @returns {Record<string, Use[]>} */
export function usesInScripts(texts) {
  const api = new API({});
  try {
    const files = Object.entries(texts);
    const project = resolve("compat.tsconfig.json"); // Like the scripts, it is given from memory.
    const snapshot = api.createSnapshot({
      fileSystem: createFileSystemLayer([
        ...files,
        [project, JSON.stringify({ compilerOptions: OPTIONS, files: Object.keys(texts) })],
      ]),
      openProjects: [project],
    });
    const [{ program }] = snapshot.getProjects();
    return Object.fromEntries(
      files.map(([path, text]) => [
        path,
        [...newerSyntax(text), ...usesInSource(program, program.getSourceFile(path))],
      ]),
    );
  } finally {
    api.close();
  }
}
