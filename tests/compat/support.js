// @ts-check
// What the oldest supported browsers have, by MDN's compatibility data.

import { createRequire } from "node:module";

/** @typedef {{ line: number, id: string, prefixes?: string[] }} Use A feature, and any prefixes it is also written with. */

const OLDEST = {
  safari: 15.4,
  safari_ios: 15.4,
  chrome: 92,
  chrome_android: 92,
  samsunginternet_android: 16,
  firefox: 115,
  firefox_android: 115,
};

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} id Such as "css.selectors.has". @returns {any} */
export const feature = (id) => id.split(".").reduce((parent, key) => parent?.[key], data)?.__compat;

/** "≤15" is 15. False and "preview" are NaN, which no comparison accepts. @param {unknown} version */
const number = (version) => Number.parseFloat(String(version).replace("≤", ""));

/** The browsers without it. A partial implementation counts; one behind a flag does not. @param {string} id @param {string[]} prefixes */
export function lacking(id, prefixes = []) {
  const support = feature(id)?.support ?? {};
  /** @param {any} entry @param {number} version */
  const covers = (entry, version) =>
    !entry.flags &&
    !entry.alternative_name &&
    (!entry.prefix || prefixes.includes(entry.prefix)) &&
    number(entry.version_added) <= version &&
    !(number(entry.version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([name, version]) => support[name] && ![support[name]].flat().some((entry) => covers(entry, version)))
    .map(([name, version]) => `${data.browsers[name].name} ${version}`);
}
