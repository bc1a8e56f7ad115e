// @ts-check
// Layouts of 28 places in overlapping rows, where each card lies under two of the next row.

/** @import { Pile, Position } from "./position.js" */
import { PLACE, pileNames } from "./position.js";

export const PLACES = pileNames(PLACE, 28);

/** @typedef {ReturnType<typeof rowsAt>} Rows */

/** `count` numbers, two apart. @param {number} first @param {number} count */
export const spaced = (first, count) => Array.from({ length: count }, (_, at) => first + 2 * at);

/** @param {number[][]} offsets Each place's distance from the left, in halves of a card. */
export function rowsAt(offsets) {
  const spots = offsets.flatMap((row, y) => row.map((x) => ({ x, y })));
  /** @type {Record<Pile, Pile[]>} */
  const covers = {};
  for (const [at, { x, y }] of spots.entries())
    covers[PLACES[at]] = PLACES.filter((_, other) => spots[other].y === y + 1 && Math.abs(spots[other].x - x) === 1);
  const leftToRight = [...PLACES].sort((a, b) => spots[PLACES.indexOf(a)].x - spots[PLACES.indexOf(b)].x);
  /** @param {Position} position @param {Pile} pile */
  const isCovered = (position, pile) => (covers[pile] ?? []).some((cover) => position[cover].length);
  /** @param {Position} position */
  const free = (position) => leftToRight.filter((pile) => position[pile].length && !isCovered(position, pile));
  /** A digit stands for a free card, counted from the left. @param {Position} position @param {string} sign */
  const keyedPile = (position, sign) => free(position)[sign ? "1234567890".indexOf(sign) : -1];
  return { covers, isCovered, free, keyedPile };
}
