// @ts-check
// What the browser knows of hands: some proven ones to deal, and those that are lost.

/** @import { Variant } from "../rules/variants.js" */
/** @import { PlayerRecord } from "./record.js" */
/** @import { SiteStorage } from "./storage.js" */
import { nextHand } from "../rules/deals.js";

/** @typedef {[hand: number, level: number, par: number]} Proven */
/** @typedef {Record<string, Proven[]>} Choices By the word after `random`. */
/** @typedef {ReturnType<typeof createHands>} Hands */

/** As in games/records/dealing.py. */
const NEWCOMER_WINS = 5;

/** @param {Pick<Variant, "name" | "lostHands">} variant @param {Choices} first @param {SiteStorage} storage @param {Pick<PlayerRecord, "of">} record */
export function createHands({ name, lostHands }, first, storage, record) {
  let choices = first;
  /** A bit for each hand, as games/views/picker.py writes them. */
  let lost = "";
  /** @type {Set<number>} */
  const dealt = new Set();
  const solved = () => record.of(name).solved;

  /** What the player chose last in New game, if anything. */
  function chosen() {
    const text = storage.get(`prefers.deal.${name}`);
    return text ? (text.split(" ")[1] ?? "") : null;
  }

  /** @param {number} hand */
  const isLost = (hand) =>
    lostHands.includes(hand) || Boolean((Number.parseInt(lost[hand >> 2], 16) >> (hand & 3)) & 1);

  return {
    chosen,
    usual: () => chosen() ?? (solved().size < NEWCOMER_WINS ? "easy" : ""),
    /** @param {Choices & { lost?: string }} more */
    setChoices(more) {
      choices = more;
      lost = more.lost ?? "";
    },
    isLost,
    /** The next by number that is not known to be lost. @param {number} hand */
    next(hand) {
      let next = nextHand(hand);
      while (isLost(next)) next = nextHand(next);
      return next;
    },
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
