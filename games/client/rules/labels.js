// @ts-check
// Names for the cards of a hand that stay with each card and give no face-down one away.

/** @import { Card, Cards } from "./cards.js" */
/** @import { Position } from "./position.js" */
import { code, DOWN, isDown } from "./cards.js";

/**
 * @typedef {object} Labels
 * @property {Cards} dealt Every card, face up, in the order of the deal's piles.
 * @property {boolean} hasSecrets
 * @property {(card: Card) => string} name
 * @property {Map<string, Card>} cards
 */

/** Where all is face up a card's name is its code; elsewhere, its place in the deal. @param {Position} deal @returns {Labels} */
export function labels(deal) {
  const all = Object.values(deal).flat();
  const hasSecrets = all.some(isDown);
  const dealt = all.map((card) => card % DOWN);
  const names = new Map(dealt.map((card, at) => [card, hasSecrets ? `n${at}` : code(card)]));
  /** @param {Card} card */
  const name = (card) => `${names.get(card % DOWN)}`;
  return { dealt, hasSecrets, name, cards: new Map(dealt.map((card) => [name(card), card])) };
}
