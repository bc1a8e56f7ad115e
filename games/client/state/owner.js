// @ts-check
// Whose games the browser holds. When an account leaves, its games are held until it comes back.

/** @import { SiteStorage } from "./storage.js" */

/** @typedef {{ account: number, left: number, leftAt: number, isErased: number }} AccountCookie As in accounts/sessions.py. */

const KEY = "owner";
const HELD = "held.";
// What tells of a person's play, besides their games. The server has the truth of it.
const TRACES = /^(record|solved|setbacks|helped\..*|prefers\.(plays-daily|race|day-won).*)$/;

/** @param {string | null | undefined} text @returns {AccountCookie} */
function readAccountCookie(text) {
  const [account = 0, left = 0, leftAt = 0, isErased = 0] = (text ?? "").split(".").map((field) => Number(field) || 0);
  return { account, left, leftAt, isErased };
}

/** A guest who signs in has not left: their games join the account. @param {AccountCookie} before @param {AccountCookie} now */
const hasLeft = (before, now) =>
  (before.account > 0 && before.account !== now.account) || (now.leftAt > 0 && before.leftAt !== now.leftAt);

/** Of a save as it is stored, which needs no rules to read. @param {any} save */
export const isUnderWay = (save) => Boolean((save?.begun || save?.play) && !save.shown && !save.won);

/** @param {SiteStorage} storage @param {string} from @param {string} to */
function move(storage, from, to) {
  const text = storage.get(from);
  storage.remove(from); // First, so that a full storage has the room.
  if (text !== null) storage.set(to, text);
}

/** @param {SiteStorage} storage @param {number} account */
function hold(storage, account) {
  for (const key of storage.keys("")) {
    const isSave = !key.includes(".") && storage.json(key)?.hand;
    if (isSave || key.startsWith("finished.")) move(storage, key, `${HELD}${account}.${key}`);
    else if (TRACES.test(key)) storage.remove(key);
  }
}

/** Of two games for one slot the longer takes it, and offers the other, which gets a slot of its own. @param {SiteStorage} storage @param {string} slot @param {any[]} saves */
function keepBoth(storage, slot, saves) {
  const [first, second] = saves.sort((a, b) => (b.cursor ?? 0) - (a.cursor ?? 0));
  const spare = { variant: slot, ...second, replaced: undefined };
  const spareSlot = `spare-${second.secret ?? second.play}`;
  const until = (first.cursor ?? 0) + 3;
  storage.set(spareSlot, JSON.stringify(spare));
  storage.set(slot, JSON.stringify({ ...first, replaced: JSON.stringify({ ...spare, slot: spareSlot, until }) }));
}

/** @param {SiteStorage} storage @param {number} account */
function bringBack(storage, account) {
  const prefix = `${HELD}${account}.`;
  for (const held of storage.keys(prefix)) {
    const key = held.slice(prefix.length);
    const saves = [storage.json(key), storage.json(held)];
    if (!isUnderWay(saves[0])) move(storage, held, key);
    else if (saves.every(isUnderWay) && !key.startsWith("lesson-")) keepBoth(storage, key, saves);
    storage.remove(held);
  }
}

/** @param {SiteStorage} storage @param {string} cookies */
function settle(storage, cookies) {
  const text = /(?:^|; )account=([\d.]+)/.exec(cookies)?.[1] ?? "";
  const noted = storage.get(KEY) ?? "";
  const [before, now] = [noted, text].map(readAccountCookie);
  if (text === noted) return now;
  if (hasLeft(before, now)) hold(storage, before.account || now.left);
  if (now.isErased) for (const key of storage.keys(`${HELD}${now.left}.`)) storage.remove(key);
  if (now.account) bringBack(storage, now.account);
  storage.set(KEY, text);
  return now;
}

/**
 * The storage of whoever opened the page. Once they have signed out, in any tab, it takes no more.
 * @param {SiteStorage} storage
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
