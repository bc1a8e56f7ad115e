// @ts-check
// The player's choices, as plain text. An empty value is the default.

/** @import { SiteStorage } from "./storage.js" */

/** @typedef {ReturnType<typeof createPreferences>} Preferences */

/** @param {SiteStorage} storage */
export const createPreferences = (storage) => ({
  /** @param {string} name */
  get: (name) => storage.get(`prefers.${name}`) ?? "",
  /** @param {string} name @param {string} value */
  set: (name, value) => storage.set(`prefers.${name}`, value),
});
