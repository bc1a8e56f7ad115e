// @ts-check
// This site's part of localStorage. What that will not take lasts as long as the page.

/** @typedef {ReturnType<typeof createStorage>} SiteStorage */

const PREFIX = "solitaire.";

/** @param {() => Storage} open Even naming localStorage throws where it is switched off. */
export function createStorage(open, onFailure = () => {}) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();

  /** @template T @param {(storage: Storage) => T} use */
  function attempt(use) {
    try {
      return use(open());
    } catch {
      onFailure();
      return null;
    }
  }

  return {
    /** @param {string} key */
    get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)),
    /** @param {string} key @param {string} text */
    set(key, text) {
      unsaved.set(key, text);
      attempt((storage) => {
        storage.setItem(PREFIX + key, text);
        unsaved.delete(key);
      });
    },
    /** @param {string} key */
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(PREFIX + key));
    },
    /** Whether it would outlast the page. @param {string} key */
    isKept: (key) => !unsaved.has(key),
    /** Null if it is missing or is no JSON. @param {string} key @returns {any} */
    json(key) {
      try {
        return JSON.parse(this.get(key) ?? "");
      } catch {
        return null;
      }
    },
    /** @param {string} start */
    keys(start) {
      const stored = (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
      return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(start));
    },
  };
}
