// @ts-check
// A variant is a game and its parameters, which come from the server.

/** @import { Rules } from "./rules.js" */
import { cardsHome, STOCK } from "./position.js";

/**
 * @typedef {object} Variant It also has whatever else its game's `parameters` give.
 * @property {string} name
 * @property {string} game
 * @property {number} deckSize
 * @property {number} pace
 * @property {number[]} lostHands
 */
/** @typedef {ReturnType<typeof defaults>} Defaults */
/** @typedef {Omit<Rules, keyof Defaults> & Partial<Rules> & ThisType<Rules>} OwnRules */
/** @typedef {(parameters: any) => OwnRules} Kind A game's rules, for a variant and `hasAutoplay`. */

/** @param {Variant} variant */
const defaults = (variant) => ({
  goal: variant.deckSize,
  cleared: cardsHome,
  stockCount: /** @type {Rules["stockCount"]} */ ((position) => position[STOCK]?.length ?? 0),
  aim: /** @type {Rules["aim"]} */ ((_, move) => move),
  cardsPerMove: /** @type {Rules["cardsPerMove"]} */ (() => null),
  figure: /** @type {Rules["figure"]} */ (() => null),
  isFutile: /** @type {Rules["isFutile"]} */ (() => false),
  wasteInView: 1,
  stockGuard: /** @type {Rules["stockGuard"]} */ ("brief"),
});

/** Through a global, since each game is built apart and loaded only where it is played. @param {string} game @param {Kind} kind */
export function register(game, kind) {
  globalThis.kinds = { ...globalThis.kinds, [game]: kind };
}

/** @param {Variant} variant @returns {Rules} */
export const rulesOf = (variant, hasAutoplay = true) => ({
  ...defaults(variant),
  ...kinds[variant.game]({ ...variant, hasAutoplay }),
});
