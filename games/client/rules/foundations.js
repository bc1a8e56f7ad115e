// @ts-check
// Foundations built by suit from the Ace, and the autoplay that is always safe.

/** @import { Card } from "./cards.js" */
/** @import { Move, Pile, Position } from "./position.js" */
import { DECK, isRed, rank, suit, top } from "./cards.js";
import { emptyPosition, FOUNDATION, leadCard, moved, pileNames } from "./position.js";

export const FOUNDATIONS = pileNames(FOUNDATION, 4);

/** @param {Card} card */
export const homeOf = (card) => FOUNDATIONS[suit(card)];

/** @param {readonly Pile[]} piles @returns {Position} */
export function allHome(piles) {
  const position = emptyPosition(piles);
  for (const pile of FOUNDATIONS) position[pile] = DECK.filter((card) => homeOf(card) === pile);
  return position;
}

/** A card that is dropped on any foundation is meant for its own. @param {Position} position @param {Move} move @returns {Move} */
export const aimedHome = (position, move) =>
  move[1][0] === FOUNDATION ? [move[0], homeOf(leadCard(position, move)), move[2]] : move;

/** @param {Position} position @param {Card} card */
export const fitsHome = (position, card) => position[homeOf(card)].length + 1 === rank(card);

/** Whether no card still in play could need this one to build on. @param {Position} position @param {Card} card */
export const isSafe = (position, card) =>
  rank(card) <= 2 ||
  FOUNDATIONS.every((pile, other) => isRed(other) === isRed(card) || position[pile].length >= rank(card) - 1);

/** @param {Position} start @param {readonly Pile[]} sources @returns {Position} */
export function autoplay(start, sources) {
  let position = start;
  for (const source of sources) {
    const card = top(position[source]);
    if (position[source].length && fitsHome(position, card) && isSafe(position, card)) {
      position = moved(position, [source, homeOf(card), 1]);
    }
  }
  return position === start ? position : autoplay(position, sources);
}
