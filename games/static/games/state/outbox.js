// @ts-check
// Finished games wait here until the server says that it has stored them. docs/formats.md has the layouts.

/** @import { Shelf } from "./storage.js" */
import { createBackoff } from "./backoff.js";

/**
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} variant
 * @property {number} at When it was played, by the site's clock. In version 1, by the phone's.
 * @property {boolean} [won]
 * @property {boolean} [resumed] The game was given up and then brought back, which the server must hear too.
 * @property {Record<string, string | number>} [form]
 * @property {string} [token]
 * @property {string[]} [queue]
 * @property {number} [ms]
 */
/** @typedef {{ status: number, id?: string | null, wasWonBefore?: boolean, text?: string }} Receipt */
/** @typedef {(key: string, fate: "stored" | "delayed" | "refused", receipt: Receipt) => void} Listener */
/** @typedef {ReturnType<typeof createOutbox>} Outbox */

const PREFIX = "finished.";
const STORED = 204;
// The answer has brought a cookie that the request lacked.
const SEND_AGAIN = [202, 403];
const SOMEBODY_ELSES = 409;
const REFUSED = [400, 404, 413, SOMEBODY_ELSES];
// A fault of this one entry, which must not hold up the others.
const SERVER_ERROR = 500;
const KEEP_REFUSED_MS = 30 * 24 * 3600 * 1000;

/** @param {Entry} entry */
function formOf({ form, token = "", ms = 0, queue = [] }) {
  const fields = form ? Object.entries(form) : [["token", token], ["ms", ms], ...queue.map((one) => ["do", one])];
  return new URLSearchParams(fields.map((field) => field.map(String)));
}

/**
 * @param {Shelf} storage
 * @param {(variant: string, form: URLSearchParams) => Promise<Receipt>} post
 * @param {() => number} readTime
 */
export function createOutbox(storage, post, readTime) {
  const backoff = createBackoff();
  /** @type {Listener[]} */
  const listeners = [];
  /** This tab's own, which it sends even if another tab has, since it needs the receipt. @type {Map<string, Entry>} */
  const own = new Map();
  /** They stay for later visits, since the fault may have been the site's. @type {Set<string>} */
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
    // Read now, since a win may have replaced its give-up while earlier entries were sent.
    const before = storage.get(PREFIX + key);
    /** @type {Entry | undefined} */
    const entry = storage.json(PREFIX + key) ?? own.get(key);
    if (!entry) return true;
    let receipt = await post(entry.variant, formOf(entry));
    for (let tries = 0; tries < SEND_AGAIN.length && SEND_AGAIN.includes(receipt.status); tries++) {
      receipt = await post(entry.variant, formOf(entry));
    }
    const { status } = receipt;
    // The play was given up, and has been won meanwhile.
    if (![before, null].includes(storage.get(PREFIX + key))) return true;
    const fate = status === STORED ? "stored" : REFUSED.includes(status) ? "refused" : "delayed";
    if (fate !== "delayed") own.delete(key);
    if (fate === "refused" && status !== SOMEBODY_ELSES && readTime() - entry.at < KEEP_REFUSED_MS) {
      refused.add(key);
      storage.set(PREFIX + key, JSON.stringify({ ...entry, refused: true }));
    } else if (fate !== "delayed") storage.remove(PREFIX + key);
    if (fate === "stored") backoff.reset();
    for (const listener of listeners) listener(key, fate, receipt);
    return fate !== "delayed" || status === SERVER_ERROR;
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
    /** @param {string} key @param {Entry} entry */
    put(key, entry) {
      if (storage.json(PREFIX + key)?.won && !entry.won) return;
      own.set(key, entry);
      refused.delete(key);
      storage.set(PREFIX + key, JSON.stringify(entry));
      deliver();
    },
  };
}
