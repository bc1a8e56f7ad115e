// @ts-check
// Whose games the browser holds. When an account leaves, its games are put by until it comes back.

/** @import { Shelf } from "./storage.js" */

/** @typedef {{ account: number, left: number, leftAt: number }} Occupancy As in accounts/sessions.py. */

const KEY = "owner";
const HELD = "held.";

/** @param {string | null | undefined} text @returns {Occupancy} */
function readOccupancy(text) {
  const [account = 0, left = 0, leftAt = 0] = (text ?? "").split(".").map((field) => Number(field) || 0);
  return { account, left, leftAt };
}

/** A guest who signs in has not left: their games join the account. @param {Occupancy} before @param {Occupancy} now */
const hasLeft = (before, now) =>
  (before.account > 0 && before.account !== now.account) || (now.leftAt > 0 && before.leftAt !== now.leftAt);

/** @param {Shelf} storage @param {string} from @param {string} to */
function move(storage, from, to) {
  const text = storage.get(from);
  storage.remove(from); // First, so that a full storage has the room.
  if (text !== null) storage.set(to, text);
}

/** @param {Shelf} storage @param {number} account */
function putBy(storage, account) {
  for (const key of storage.keys("")) {
    const isSave = !key.includes(".") && storage.json(key)?.hand;
    if (isSave || key.startsWith("finished.")) move(storage, key, `${HELD}${account}.${key}`);
  }
  for (const key of ["solved", "setbacks"]) storage.remove(key);
}

/** A game that the guest has begun meanwhile keeps its place. @param {Shelf} storage @param {number} account */
function bringBack(storage, account) {
  const prefix = `${HELD}${account}.`;
  for (const held of storage.keys(prefix)) {
    const key = held.slice(prefix.length);
    const present = storage.json(key);
    if (present?.begun && !present.shown) storage.remove(held);
    else move(storage, held, key);
  }
}

/** @param {Shelf} storage @param {string} cookies */
function settle(storage, cookies) {
  const text = /(?:^|; )account=([\d.]+)/.exec(cookies)?.[1] ?? "";
  const noted = storage.get(KEY) ?? "";
  const [before, now] = [noted, text].map(readOccupancy);
  if (text === noted) return now;
  if (hasLeft(before, now)) putBy(storage, before.account || now.left);
  if (now.account) bringBack(storage, now.account);
  storage.set(KEY, text);
  return now;
}

/**
 * The storage of whoever opened the page. Once they have signed out, in any tab, it takes no more.
 * @param {Shelf} storage
 * @param {() => string} readCookies
 * @param {() => void} onLeft Called once. The page then shows a game that is not its visitor's.
 */
export function ownedStorage(storage, readCookies, onLeft) {
  let known = settle(storage, readCookies());
  let isGone = false;

  function isOwn() {
    if (isGone) return false;
    const now = settle(storage, readCookies());
    isGone = hasLeft(known, now);
    known = now;
    if (isGone) onLeft();
    return !isGone;
  }

  return {
    ...storage,
    isOwn,
    /** @param {string} key @param {string} text */
    set: (key, text) => void (isOwn() && storage.set(key, text)),
    /** @param {string} key */
    remove: (key) => void (isOwn() && storage.remove(key)),
    /** How many finished games wait for an account that has left. */
    held: () => storage.keys(HELD).filter((key) => key.includes(".finished.") && !storage.json(key)?.resumed).length,
  };
}
