// @ts-check
// The endings of games wait here until the server says that it has stored them. docs/formats.md has the layouts.

/** @import { SiteStorage } from "./storage.js" */
import { createBackoff } from "./backoff.js";

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} variant
 * @property {number} at When it ended, by the site's clock. In version 1, by the phone's.
 * @property {boolean} [won]
 * @property {boolean} [resumed] The game was given up and then brought back, which the server must hear too.
 * @property {boolean} [repeat] A win that has been sent before, and goes again for its receipt.
 * @property {string} [slot]
 * @property {number} [refusedAt]
 * @property {Record<string, string | number>} [form]
 * @property {string} [token]
 * @property {string[]} [queue]
 * @property {number} [ms]
 */
/** @typedef {{ status: number, id?: string | null, wasWonBefore?: boolean, text?: string }} Receipt `text` is the site's own reason. */
/** @typedef {(key: string, fate: "stored" | "delayed" | "refused", receipt: Receipt, entry?: Entry) => void} Listener `entry` is missing if another tab got there first. */
/** @typedef {ReturnType<typeof createOutbox>} Outbox */

const PREFIX = "finished.";
const STORED = 204;
/** The answer has brought a cookie that the request lacked. */
export const SEND_AGAIN = [202, 403];
const SOMEBODY_ELSES = 409;
// These may be a fault of one entry, which must not hold up the others.
const PASSED_OVER = [400, 404, 413, 500];
// From the engine's first refusal, in case the fault was the site's and is mended.
const KEEP_REFUSED_MS = 30 * 24 * 3600 * 1000;

/** @param {Entry} entry */
function formOf({ form, token = "", ms = 0, queue = [] }) {
  const fields = form ? Object.entries(form) : [["token", token], ["ms", ms], ...queue.map((one) => ["do", one])];
  return new URLSearchParams(fields.map((field) => field.map(String)));
}

/**
 * @param {SiteStorage} storage
 * @param {(variant: string, form: URLSearchParams) => Promise<Receipt>} post
 * @param {() => number} readTime
 */
export function createOutbox(storage, post, readTime) {
  const backoff = createBackoff();
  /** @type {Listener[]} */
  const listeners = [];
  /** This tab's wins, which it sends even if another tab has, since it needs the receipt. @type {Map<string, Entry>} */
  const own = new Map();
  /** They are offered again on a later visit. @type {Set<string>} */
  const refused = new Set();
  let isBusy = false;

  /** In the order of play. */
  function waiting() {
    const entries = new Map(own);
    for (const key of storage.keys(PREFIX)) {
      const entry = storage.json(key);
      if (entry?.variant && (entry.form || Array.isArray(entry.queue))) entries.set(key.slice(PREFIX.length), entry);
    }
    return [...entries]
      .filter(([key]) => !refused.has(key))
      .sort(([, a], [, b]) => a.version - b.version || a.at - b.at);
  }

  /** Whether it is worth going on to the next. @param {string} key */
  async function send(key) {
    /** @type {Entry | undefined} */
    const entry = storage.json(PREFIX + key) ?? own.get(key);
    if (!entry) return true;
    let receipt = await post(entry.variant, formOf(entry));
    for (let tries = 0; tries < SEND_AGAIN.length && SEND_AGAIN.includes(receipt.status); tries++) {
      receipt = await post(entry.variant, formOf(entry));
    }
    const { status, text } = receipt;
    const present = storage.json(PREFIX + key);
    // An earlier release's give-up has its play's key, and the play has been won meanwhile.
    if (present?.won && !entry.won) return true;
    // Only the site's own words make a refusal. A proxy or a hotspot can answer with any status.
    const isRefused = text && [400, SOMEBODY_ELSES].includes(status);
    const fate = status === STORED ? "stored" : isRefused ? "refused" : "delayed";
    const { refusedAt = readTime() } = entry;
    if (fate !== "delayed") own.delete(key);
    if (isRefused && status !== SOMEBODY_ELSES && readTime() - refusedAt < KEEP_REFUSED_MS) {
      refused.add(key);
      storage.set(PREFIX + key, JSON.stringify({ ...entry, refusedAt }));
    } else if (fate !== "delayed") storage.remove(PREFIX + key);
    if (fate === "stored") backoff.reset();
    for (const listener of listeners) listener(key, fate, receipt, present ?? undefined);
    return fate !== "delayed" || PASSED_OVER.includes(status);
  }

  async function deliver() {
    if (isBusy) return backoff.reset();
    isBusy = true;
    // One at a time, since the first answer may bring the cookie that the rest need.
    for (let entries = waiting(); entries.length; entries = waiting()) {
      for (const [key] of entries) if (!(await send(key))) break;
      if (waiting().some(([key]) => entries.some(([tried]) => tried === key))) await backoff.wait();
    }
    isBusy = false;
  }

  return {
    waiting,
    deliver,
    refused,
    /** @param {Listener} listener */
    subscribe: (listener) => void listeners.push(listener),
    /** Whether it would outlast the page. @param {string} key */
    isKept: (key) => storage.isKept(PREFIX + key),
    /** @param {string} key @param {Entry} entry */
    put(key, entry) {
      if (entry.won) own.set(key, { ...entry, repeat: true });
      refused.delete(key);
      if (!storage.json(PREFIX + key)?.won) storage.set(PREFIX + key, JSON.stringify(entry));
      deliver();
    },
  };
}
