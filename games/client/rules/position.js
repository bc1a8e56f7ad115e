// @ts-check
// Where the cards lie, and the moves between piles. Neither knows any game's rules.

/** @import { Card, Cards } from "./cards.js" */
import { DOWN, isDown, top } from "./cards.js";

/** @typedef {string} Pile Its first letter is its kind. */
/** @typedef {Readonly<Record<Pile, Cards> & { [PASSES]?: number }>} Position Every pile, each with its buried card first. */
/** @typedef {readonly [source: Pile, target: Pile, size: number]} Move */

export const COLUMN = "t";
export const CELL = "c";
export const FOUNDATION = "f";
export const PLACE = "p";
export const STOCK = "stock";
export const WASTE = "waste";
/** The key of a position's passes through the stock. As a symbol, it is not among the piles. */
export const PASSES = Symbol.for("passes");
/** A tap on the stock, whatever that does in the game. @type {Move} */
export const TURN = [STOCK, STOCK, 1];

/** @param {Move} move */
export const isTurn = (move) => move.every((part, index) => part === TURN[index]);

/** @param {string} kind @param {number} count */
export const pileNames = (kind, count) => Array.from({ length: count }, (_, index) => kind + (index + 1));

/** @param {readonly Pile[]} piles @returns {Record<Pile, Cards>} */
export const emptyPosition = (piles) => Object.fromEntries(piles.map((pile) => [pile, []]));

/** A face-down card that the move uncovers turns over. @param {Position} position @param {Move} move @returns {Position} */
export function moved(position, [source, target, size]) {
  const rest = position[source].slice(0, -size);
  if (isDown(top(rest))) rest[rest.length - 1] -= DOWN;
  return { ...position, [source]: rest, [target]: position[target].concat(position[source].slice(-size)) };
}

/** The card's pile, and how many cards it and those on it make. @param {Position} position @param {Card} card @returns {[Pile, number]} */
export function find(position, card) {
  const pile = Object.keys(position).find((pile) => position[pile].includes(card));
  if (!pile) throw new RangeError(`No card ${card}`);
  return [pile, position[pile].length - position[pile].indexOf(card)];
}

/** @param {Position} position @param {Card} card */
export const asItLies = (position, card) =>
  Object.values(position).some((cards) => cards.includes(card)) ? card : card + DOWN;

/** @param {Position} position @param {Move} move */
export const leadCard = (position, [source, , size]) => top(position[source], size);

/** @param {Position} position */
export const cardsHome = (position) =>
  Object.keys(position).reduce((sum, pile) => sum + (pile[0] === FOUNDATION ? position[pile].length : 0), 0);

/** A whole pile moved to an empty pile of its own kind. @param {Position} position @param {Move} move */
export const changesNothing = (position, [source, target, size]) =>
  source[0] === target[0] && size === position[source].length && !position[target].length;
