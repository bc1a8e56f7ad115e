// @ts-check
// A slot is the storage key of one save. A variant's ordinary game has the variant's name. A hand of the
// day, a race, a retry and a lesson each have their own, so that none of them can displace another game.

/** @import { SiteStorage } from "./storage.js" */
import { isUnderWay } from "./owner.js";

/** Whether it is a slot that the list of unfinished games leads to, besides the ordinary ones. @param {string} key */
export const isListed = (key) => /^(day|race|retry|spare)-[\w-]+$/.test(key);

/**
 * The slot in which that hand is in progress, if any. A hand has one game and one clock, however it is reached.
 * @param {SiteStorage} storage @param {string} variant @param {number} hand
 */
export const slotPlaying = (storage, variant, hand) =>
  [variant, ...storage.keys("").filter((key) => isListed(key) && !isPractice(key))].find((slot) => {
    const save = storage.json(slot);
    return isUnderWay(save) && save.hand === hand && (save.variant ?? slot) === variant;
  });

/** A retry and a lesson are never ranked, so they may share a hand with another game. @param {string} slot */
export const isPractice = (slot) => /^(retry|lesson)-/.test(slot);

/**
 * The slot that a page opens: its own, unless the URL asks for another or its hand is in progress in another.
 * @param {SiteStorage} storage
 * @param {string} variant @param {string} own @param {string | null} asked @param {number} hand
 */
export function slotOf(storage, variant, own, asked, hand) {
  if (!hand) return asked && isListed(asked) && storage.json(asked)?.variant === variant ? asked : own;
  const isOwnTaken = isPractice(own) || (isUnderWay(storage.json(own)) && storage.json(own).hand === hand);
  return isOwnTaken ? own : (slotPlaying(storage, variant, hand) ?? own);
}
