// @ts-check
// What the browser knows of hands: which the player has solved, and some proven ones to deal.

/** @import { Outbox } from "./outbox.js" */
/** @import { Shelf } from "./storage.js" */

/** @typedef {[hand: number, level: number, par: number]} Proven */
/** @typedef {Record<string, Proven[]>} Choices By the word after `random`. */
/** @typedef {ReturnType<typeof createHands>} Hands */

const KEY = "solved";
/** As in games/records/dealing.py. */
const NEWCOMER_WINS = 5;

/** @param {string} variant @param {Choices} first @param {Shelf} storage @param {Pick<Outbox, "waiting">} outbox */
export function createHands(variant, first, storage, outbox) {
  let choices = first;
  /** A bit for each hand, as games/views/picker.py writes them. */
  let lost = "";
  /** @type {Set<number>} */
  const dealt = new Set();
  /** The server's list may be older than these. @type {Set<number>} */
  const wonHere = new Set();

  /** @returns {number[]} */
  const stored = () => [storage.json(KEY)?.[variant] ?? []].flat();

  function solved() {
    const waiting = outbox.waiting().filter(([, entry]) => entry.won && entry.variant === variant);
    return new Set([...stored(), ...wonHere, ...waiting.map(([, entry]) => Number(entry.form?.hand))]);
  }

  /** What the player chose last in New game, if anything. */
  function chosen() {
    const text = storage.get(`prefers.deal.${variant}`);
    return text ? (text.split(" ")[1] ?? "") : null;
  }

  return {
    solved,
    chosen,
    usual: () => chosen() ?? (solved().size < NEWCOMER_WINS ? "easy" : ""),
    /** @param {Record<string, number[]>} record Every variant's solved hands. */
    setSolved: (record) => storage.set(KEY, JSON.stringify(record)),
    /** @param {number} hand */
    addSolved(hand) {
      wonHere.add(hand);
      storage.set(KEY, JSON.stringify({ ...storage.json(KEY), [variant]: [...new Set([...stored(), hand])] }));
    },
    /** @param {Choices & { lost?: string }} more */
    setChoices(more) {
      choices = more;
      lost = more.lost ?? "";
    },
    /** @param {number} hand */
    isLost: (hand) => Boolean((Number.parseInt(lost[hand >> 2], 16) >> (hand & 3)) & 1),
    /** A choice that the variant does not have gives any proven hand. @param {string} choice @param {number} current @param {number} chance From 0 to 1. */
    draw(choice, current, chance) {
      const all = choices[choice] ?? choices[""];
      const done = solved();
      dealt.add(current);
      const unsolved = all.filter(([hand]) => hand !== current && !done.has(hand));
      const pool = [unsolved.filter(([hand]) => !dealt.has(hand)), unsolved].find((hands) => hands.length) ?? all;
      const [hand, level, par] = pool[Math.floor(chance * pool.length)];
      return { hand, level, par };
    },
  };
}
