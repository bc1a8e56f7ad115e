// @ts-check
// What the server tells a table's script, and the game that the page offers.

/** @import { Variant } from "./rules/variants.js" */
/** @import { Choices, Hands } from "./state/hands.js" */
/** @import { Moment } from "./state/transitions.js" */
/** @import { Plural } from "./widgets/words.js" */
import { one } from "./board/elements.js";
import { table } from "./dom.js";
import { readHandNumber } from "./rules/deals.js";
import { deal } from "./rules/play.js";
import { dealtAttempt, readToken, signedAttempt } from "./state/attempt.js";

/**
 * games/rendering/setup.py says what each of these holds.
 * @typedef {object} Setup
 * @property {Variant} variant
 * @property {Record<string, string | Plural>} words
 * @property {string[]} cards
 * @property {Record<"win" | "won" | "stuck", string>} panels
 * @property {Record<string, string>} urls
 * @property {Choices} choices
 * @property {string} stamp
 * @property {number} hand
 * @property {number} level
 * @property {number} par
 * @property {string} slot
 * @property {boolean} posted
 * @property {boolean} stored
 * @property {boolean} hasRecord
 */

/** @returns {Setup} */
export const readSetup = () => JSON.parse(one(document, "#setup").textContent ?? "");

/** The hand that the URL names, or 0. One stored page stands in for every hand of its variant. @param {Setup} setup */
export const askedHand = ({ hand, stored }) => hand || (stored ? readHandNumber(location.pathname.split("/")[3]) : 0);

/** A stored page's own deal is the same at every visit, so the browser deals. @param {Setup} setup @param {Hands} hands @param {Moment} moment */
export function offeredAttempt(setup, hands, moment) {
  const { variant, level, par } = setup;
  if (!setup.stored) {
    const token = one(table, '[name="token"]').getAttribute("value") ?? "";
    return { ...signedAttempt(readToken(variant, token), moment.secret), level, par };
  }
  const hand = askedHand(setup);
  const chosen = setup.hand ? setup : hand ? { hand, level: 0, par: 0 } : hands.draw(hands.usual(), 0, Math.random());
  return { ...dealtAttempt(deal(variant, chosen.hand), moment), level: chosen.level, par: chosen.par };
}
