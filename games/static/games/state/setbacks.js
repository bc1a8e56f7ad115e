// @ts-check
// What giving up costs, as the browser knows it: the hands given up, and the wins in a row.

/** @import { Shelf } from "./storage.js" */

/** @typedef {{ givenUp?: number[], streak?: number, ended?: number }} Setbacks `ended` is the streak before the last loss. */

const KEY = "setbacks";
/** As in stats/summary.py. */
const LEAST_STREAK = 2;

/** @param {string} variant @param {Shelf} storage */
export function createSetbacks(variant, storage) {
  /** @returns {Setbacks} */
  const own = () => storage.json(KEY)?.[variant] ?? {};

  return {
    givenUp: () => new Set(own().givenUp),
    /** 0 unless it is long enough to speak of. */
    streak: ({ streak = 0 } = own()) => (streak < LEAST_STREAK ? 0 : streak),
    /** @param {Record<string, Setbacks>} record Every variant's, from the server. */
    set: (record) => storage.set(KEY, JSON.stringify(record)),
    /** @param {number} hand @param {"won" | "lost" | "resumed"} ending */
    note(hand, ending) {
      const { givenUp = [], streak = 0, ended = 0 } = own();
      const others = givenUp.filter((one) => one !== hand);
      const now = {
        won: { givenUp: others, streak: streak + 1 },
        lost: { givenUp: [...others, hand], streak: 0, ended: streak },
        resumed: { givenUp: others, streak: streak + ended },
      }[ending];
      storage.set(KEY, JSON.stringify({ ...storage.json(KEY), [variant]: now }));
    },
  };
}
