// @ts-check
// Moves as short text: source, target, and the number of cards.

/** @import { Move } from "./position.js" */
import { CELL, COLUMN, FOUNDATION, PLACE, pileNames, STOCK, WASTE } from "./position.js";

export const MOVE_WIDTH = 3;

const SIGNS = "1234567890abcdABCDEFGHswefghijklmnopqrtuvxyzIJKLMNOP";
const PILES = [
  ...pileNames(COLUMN, 10),
  ...pileNames(CELL, 4),
  ...pileNames(FOUNDATION, 8),
  STOCK,
  WASTE,
  ...pileNames(PLACE, 28),
];
const SIZES = "123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Move} move */
export function packMove([source, target, size]) {
  const text = [SIGNS[PILES.indexOf(source)], SIGNS[PILES.indexOf(target)], SIZES[size - 1]].join("");
  if (text.length < MOVE_WIDTH) throw new RangeError("The move cannot be packed");
  return text;
}

/** @param {string} text @returns {Move} */
export const unpackMove = (text) => [
  PILES[SIGNS.indexOf(text[0])],
  PILES[SIGNS.indexOf(text[1])],
  SIZES.indexOf(text[2]) + 1,
];

/** @param {string} log */
export const unpackMoves = (log) => (log.match(/.../g) ?? []).map(unpackMove);
