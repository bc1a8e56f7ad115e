// @ts-check
// Moves as short text: source, target, and the number of cards in hexadecimal.

/** @import { Move } from "./position.js" */
import { CELL, COLUMN, FOUNDATION, pileNames, STOCK, WASTE } from "./position.js";

export const MOVE_WIDTH = 3;

const SIGNS = "1234567890abcdABCDEFGHsw";
const PILES = [...pileNames(COLUMN, 10), ...pileNames(CELL, 4), ...pileNames(FOUNDATION, 8), STOCK, WASTE];

/** @param {Move} move */
export const packMove = ([source, target, size]) =>
  SIGNS[PILES.indexOf(source)] + SIGNS[PILES.indexOf(target)] + size.toString(16);

/** @param {string} text @returns {Move} */
export const unpackMove = (text) => [
  PILES[SIGNS.indexOf(text[0])],
  PILES[SIGNS.indexOf(text[1])],
  Number.parseInt(text[2], 16),
];

/** @param {string} log */
export const unpackMoves = (log) => (log.match(/.../g) ?? []).map(unpackMove);
