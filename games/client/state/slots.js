// @ts-check
// A slot is the storage key of one save. A variant's ordinary game has the variant's name. A hand of the
// day, a race, a retry and a lesson each have their own, so that none of them can displace another game.

/** @import { SiteStorage } from "./storage.js" */

/** Whether it is a slot that the list of unfinished games leads to, besides the ordinary ones. @param {string} key */
export const isListed = (key) => /^(day|race|retry|spare)-[\w-]+$/.test(key);

/**
 * The slot that a page opens: its own, or at an ordinary table any that the URL asks for.
 * @param {SiteStorage} storage
 * @param {string} variant @param {string} own @param {string | null} asked @param {number} hand
 */
export function slotOf(storage, variant, own, asked, hand) {
  if (own === variant)
    return asked && !hand && isListed(asked) && storage.json(asked)?.variant === variant ? asked : own;
  // Before version 3, a hand of the day or a race was saved in the ordinary slot.
  const old = storage.json(variant);
  if (old?.version < 3 && old.hand === hand && /^(day|race)-/.test(own) && storage.get(own) === null) {
    storage.set(own, JSON.stringify(old));
    storage.remove(variant);
  }
  return own;
}
