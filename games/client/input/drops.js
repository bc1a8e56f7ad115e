// @ts-check
// Which pile a dragged card is meant for.

/** @import { Box } from "../board/layout.js" */
/** @import { Point } from "../board/motion.js" */
import { FOUNDATION, STOCK, WASTE } from "../rules/position.js";

const LEAST_COVERAGE = 0.15;

/** @param {Box} card @param {Box} box @param {Point} pointer */
function coverage(card, box, { x, y }) {
  const width = Math.min(card.x + card.width, box.x + box.width) - Math.max(card.x, box.x);
  const height = Math.min(card.y + card.height, box.y + box.height) - Math.max(card.y, box.y);
  const isPointedAt = x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  return (Math.max(width, 0) * Math.max(height, 0)) / (card.width * card.height) + Number(isPointedAt);
}

/**
 * The pile that the card covers most, or a legal one of that kind that it covers enough.
 * @param {{ pile: string, box: Box }[]} piles
 * @param {string[]} legal
 * @param {Box} card
 * @param {Point} pointer
 * @returns {string | undefined}
 */
export function dropTarget(piles, legal, card, pointer) {
  const covered = piles
    .map(({ pile, box }) => ({ pile, share: coverage(card, box, pointer) }))
    .filter(({ pile, share }) => share > LEAST_COVERAGE && (legal.includes(pile) || ![STOCK, WASTE].includes(pile)))
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  const kind = covered[0]?.[0];
  // Any foundation will do for the card's own.
  return (kind === FOUNDATION ? legal : covered).find((pile) => pile[0] === kind && legal.includes(pile)) ?? covered[0];
}
