// @ts-check
// Cards are small integers in the order of the unshuffled deck: AC AD AH AS 2C ... KS.
// This folder mirrors games/engine/ name for name, and tests/js/test_agreement.py keeps it equal.

/** @typedef {number} Card */
/** @typedef {readonly Card[]} Cards */

export const SUITS = "CDHS";
export const KING = 13;
export const DECK = [...Array(52).keys()];
/** Added to a card that is face down. Below it are eight decks, so that equal cards differ. */
export const DOWN = 8 * DECK.length;

/** @param {Card} card */
export const isDown = (card) => card >= DOWN;
/** A face-down card has a rank that nothing builds on. @param {Card} card */
export const rank = (card) => (isDown(card) ? -9 : ((card % 52) >> 2) + 1);
/** @param {Card} card */
export const suit = (card) => card % 4;
/** @param {Card} card */
export const isRed = (card) => suit(card) === 1 || suit(card) === 2;
/** @param {Card} card */
export const code = (card) => (isDown(card) ? "down" : "A23456789TJQK"[rank(card) - 1] + SUITS[suit(card)]);

/** The card that is `size` from a pile's open end. @param {Cards} cards */
export const top = (cards, size = 1) => cards[cards.length - size];

/** @param {Card} card @param {Card} base */
export const buildsOn = (card, base) => rank(card) + 1 === rank(base) && isRed(card) !== isRed(base);

/** How many cards at the open end of a column follow one another. @param {Cards} cards */
export function runLength(cards, follows = buildsOn) {
  let length = Math.min(1, cards.length);
  while (length < cards.length && follows(top(cards, length), top(cards, length + 1))) length++;
  return length;
}
