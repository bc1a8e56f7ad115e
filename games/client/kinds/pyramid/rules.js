// @ts-check
// The rules of Pyramid.

/** @import { Cards } from "../../rules/cards.js" */
/** @import { Move, Pile, Position } from "../../rules/position.js" */
/** @import { Rules } from "../../rules/rules.js" */
/** @import { OwnRules } from "../../rules/variants.js" */
import { DECK, DOWN, isDown, KING, rank, top } from "../../rules/cards.js";
import { shuffled } from "../../rules/deals.js";
import { PLACES, rowsAt, spaced } from "../../rules/places.js";
import { isTurn, leadCard, moved, PASSES, STOCK, TURN, WASTE } from "../../rules/position.js";
import { checkPresent, refuseIf } from "../../rules/rules.js";

export const ROWS = rowsAt([0, 1, 2, 3, 4, 5, 6].map((row) => spaced(6 - row, row + 1)));
export const DISCARD = "f1";
export const PAIR = 13;
const SOURCES = [STOCK, WASTE, ...PLACES];

/** @param {Cards} cards */
const stacked = (cards) => cards.map((card, at) => (at ? card + DOWN : card)).reverse();
/** @param {Position} position */
const passesLeft = (position) => 2 - (position[PASSES] ?? 0);
/** @param {Position} position */
const canTurn = (position) => position[STOCK].length || (position[WASTE].length && passesLeft(position));
/** @param {Position} position @param {Pile} pile */
const topRank = (position, pile) => rank(top(position[pile]));
/** @param {Position} position */
const freePiles = (position) => SOURCES.filter((pile) => position[pile].length && !ROWS.isCovered(position, pile));
/** @param {Move} move @returns {Move} */
export const inOrder = ([one, other]) =>
  one !== DISCARD && other !== DISCARD && SOURCES.indexOf(one) > SOURCES.indexOf(other)
    ? [other, one, 1]
    : [one, other, 1];

/** @type {Rules["checkTap"]} */
function checkFree(position, source, size) {
  checkPresent(position, source, size);
  refuseIf(source === DISCARD, "STAYS_HOME");
  refuseIf(isDown(top(position[source], size)), "FACE_DOWN");
  refuseIf(size > 1 || ROWS.isCovered(position, source), "COVERED");
}

/** @returns {OwnRules} */
export const pyramid = () => ({
  piles: [STOCK, WASTE, DISCARD, ...PLACES],
  goal: PLACES.length,
  cleared: (position) => PLACES.filter((place) => !position[place].length).length,
  figure: passesLeft,
  checkTap: checkFree,
  keyedPile: (position, sign) => (sign === "d" ? STOCK : ROWS.keyedPile(position, sign)),

  deal(hand) {
    const cards = shuffled(DECK, hand);
    const places = Object.fromEntries(PLACES.map((place, at) => [place, [cards[at]]]));
    return { stock: stacked(cards.slice(PLACES.length)), waste: [], [DISCARD]: [], ...places };
  },

  legalMoves(position) {
    const [moves, free] = [canTurn(position) ? [TURN] : [], freePiles(position)];
    for (const source of free) {
      const wanted = PAIR - topRank(position, source);
      for (const target of wanted ? free.filter((pile) => topRank(position, pile) === wanted) : [DISCARD])
        moves.push([source, target, 1]);
    }
    return moves;
  },

  check(position, move) {
    if (isTurn(move)) return refuseIf(!canTurn(position), "STOCK_EMPTY");
    const [source, target, size] = move;
    refuseIf(source === target, "NO_SUCH_MOVE");
    checkFree(position, source, size);
    if (target !== DISCARD) checkFree(position, target, 1);
    const partner = target === DISCARD ? 0 : topRank(position, target);
    refuseIf(topRank(position, source) + partner !== PAIR, "NOT_THIRTEEN");
  },

  apply(position, move) {
    if (!isTurn(move)) {
      const piles = [move[0], move[1]].filter((pile) => pile !== DISCARD);
      return piles.reduce((before, pile) => moved(before, [pile, DISCARD, 1]), position);
    }
    if (position[STOCK].length) return moved(position, [STOCK, WASTE, 1]);
    return { ...position, stock: stacked(position[WASTE]), waste: [], [PASSES]: (position[PASSES] ?? 0) + 1 };
  },

  aim(position, move) {
    if (move[2] > 1 || move[0] === move[1]) return move;
    return rank(leadCard(position, move)) === KING ? [move[0], DISCARD, 1] : inOrder(move);
  },

  bestPlace: (_, options) => options.map(inOrder).pop(),

  isStuck(position) {
    const ranks = ROWS.free(position).map((pile) => topRank(position, pile));
    const waste = position[WASTE].slice(passesLeft(position) ? 0 : -1);
    const coming = [...waste, ...[...position[STOCK]].reverse()].map((card) => rank(card % DOWN));
    return (
      ranks.length > 0 &&
      ![...ranks, ...coming].some((one) => one === KING || ranks.includes(PAIR - one)) &&
      !coming.some((one, at) => one + coming[at + 1] === PAIR)
    );
  },
});
