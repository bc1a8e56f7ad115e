// @ts-check
// The rules of Yukon.

/** @import { Card, Cards } from "../../rules/cards.js" */
/** @import { Move, Position } from "../../rules/position.js" */
/** @import { Rules } from "../../rules/rules.js" */
/** @import { OwnRules } from "../../rules/variants.js" */
import { buildsOn, DECK, DOWN, isDown, KING, rank, top } from "../../rules/cards.js";
import { onlyShuffles } from "../../rules/dead_ends.js";
import { shuffled } from "../../rules/deals.js";
import { aimedHome, allHome, autoplay, FOUNDATIONS, fitsHome, homeOf } from "../../rules/foundations.js";
import { COLUMN, emptyPosition, FOUNDATION, leadCard, moved, pileNames } from "../../rules/position.js";
import { cheapest, checkPresent, refuseIf } from "../../rules/rules.js";

const COLUMNS = pileNames(COLUMN, 7);
const PILES = [...FOUNDATIONS, ...COLUMNS];
/** The column at which each row of the deal begins. The first six rows are face down. */
const DEALT_ROWS = [1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 0];

/** @param {Cards} column @param {Card} card */
const takes = (column, card) => (column.length ? buildsOn(card, top(column)) : rank(card) === KING);
/** @param {Cards} column */
const isSorted = (column) => column.every((card, at) => !at || rank(column[at - 1]) >= rank(card));
/** @param {Position} position */
const workLeft = (position) =>
  COLUMNS.reduce((sum, pile) => sum + position[pile].length + position[pile].filter(isDown).length, 0);

/** @type {Rules["checkTap"]} */
function checkLiftable(position, source, size) {
  checkPresent(position, source, size);
  refuseIf(source[0] === FOUNDATION, "STAYS_HOME");
  refuseIf(isDown(top(position[source], size)), "FACE_DOWN");
}

/** @param {{ hasAutoplay: boolean }} parameters @returns {OwnRules} */
export const yukon = ({ hasAutoplay }) => ({
  piles: PILES,
  aim: aimedHome,
  checkTap: checkLiftable,

  deal(hand) {
    const [cards, position] = [shuffled(DECK, hand), emptyPosition(PILES)];
    for (const [row, first] of DEALT_ROWS.entries())
      for (const pile of COLUMNS.slice(first))
        position[pile] = [...position[pile], Number(cards.shift()) + (row < 6 ? DOWN : 0)];
    return position;
  },

  legalMoves(position) {
    /** @type {Move[]} */
    const moves = [];
    for (const source of COLUMNS) {
      const cards = position[source];
      if (cards.length && fitsHome(position, top(cards))) moves.push([source, homeOf(top(cards)), 1]);
      for (let size = 1; size <= cards.length; size++)
        for (const target of COLUMNS)
          if (target !== source && takes(position[target], top(cards, size))) moves.push([source, target, size]);
    }
    return moves;
  },

  check(position, move) {
    const [source, target, size] = move;
    const there = position[target];
    refuseIf(source === target || !there, "NO_SUCH_MOVE");
    checkLiftable(position, source, size);
    const card = leadCard(position, move);
    if (target[0] === COLUMN) return refuseIf(!takes(there, card), there.length ? "COLUMN_ORDER" : "KINGS_ONLY");
    refuseIf(size > 1, "ONE_CARD_ONLY");
    refuseIf(target !== homeOf(card) || !fitsHome(position, card), "FOUNDATION_ORDER");
  },

  apply(before, move) {
    const position = autoplay(moved(before, move), hasAutoplay ? COLUMNS : []);
    return COLUMNS.every((pile) => isSorted(position[pile])) ? allHome(PILES) : position;
  },

  bestPlace: (position, options) => cheapest(position, options, () => 0),

  isStuck(position) {
    const work = workLeft(position);
    return work > 0 && onlyShuffles(this, position, (here) => workLeft(here) < work);
  },
});
