// @ts-check
// The rules of Klondike.

/** @import { Card, Cards } from "../../rules/cards.js" */
/** @import { Move, Position } from "../../rules/position.js" */
/** @import { Rules } from "../../rules/rules.js" */
/** @import { OwnRules } from "../../rules/variants.js" */
import { buildsOn, DECK, DOWN, isDown, KING, rank, runLength, top } from "../../rules/cards.js";
import { onlyShuffles } from "../../rules/dead_ends.js";
import { shuffled } from "../../rules/deals.js";
import { aimedHome, allHome, autoplay, FOUNDATIONS, fitsHome, homeOf } from "../../rules/foundations.js";
import {
  COLUMN,
  cardsHome,
  emptyPosition,
  FOUNDATION,
  isTurn,
  leadCard,
  moved,
  pileNames,
  STOCK,
  TURN,
  WASTE,
} from "../../rules/position.js";
import { cheapest, checkPresent, refuseIf } from "../../rules/rules.js";

const COLUMNS = pileNames(COLUMN, 7);
const PILES = [STOCK, WASTE, ...FOUNDATIONS, ...COLUMNS];

/** @param {Cards} column @param {Card} card */
const takes = (column, card) => (column.length ? buildsOn(card, top(column)) : rank(card) === KING);

/** @param {Cards} cards */
const turnedOver = (cards) => cards.map((card) => (card + DOWN) % (2 * DOWN)).reverse();

/** Cards in the stock, in the waste, or face down. @param {Position} position */
const outOfPlay = (position) =>
  position[WASTE].length + PILES.reduce((sum, pile) => sum + position[pile].filter(isDown).length, 0);

/** @param {Position} position @param {number} turn @returns {Position} */
function turned(position, turn) {
  const { stock, waste } = position;
  if (!stock.length) return { ...position, stock: turnedOver(waste), waste: [] };
  return { ...position, stock: stock.slice(0, -turn), waste: waste.concat(turnedOver(stock.slice(-turn))) };
}

/** The cards that come to the top of the waste in the rest of this pass and in the next. @param {Position} position @param {number} turn */
const reachable = ({ stock, waste }, turn) =>
  waste.concat(turnedOver(stock)).filter((_, index, cards) => {
    const drawn = index + 1 - waste.length;
    return (drawn >= 0 && drawn % turn === 0) || (index + 1) % turn === 0 || index + 1 === cards.length;
  });

/** @type {Rules["checkTap"]} */
function checkLiftable(position, source, size) {
  checkPresent(position, source, size);
  refuseIf(isDown(top(position[source], size)), "FACE_DOWN");
  refuseIf(size > 1 && source[0] !== COLUMN, "TOP_CARD_ONLY");
}

/** @param {{ turn?: number, hasAutoplay: boolean }} parameters @returns {OwnRules} */
export const klondike = ({ turn = 1, hasAutoplay }) => ({
  piles: PILES,
  wasteInView: turn,
  stockGuard: "none", // Players run through it, and it always comes round again.
  aim: aimedHome,
  checkTap: checkLiftable,

  deal(hand) {
    const cards = shuffled(DECK, hand);
    const position = emptyPosition(PILES);
    for (let first = 1; first < COLUMNS.length; first++) {
      for (const pile of COLUMNS.slice(first).reverse())
        position[pile] = position[pile].concat(turnedOver(cards.splice(0, 1)));
    }
    for (const pile of [...COLUMNS].reverse()) position[pile] = position[pile].concat(cards.splice(0, 1));
    return { ...position, stock: turnedOver(cards) };
  },

  legalMoves(position) {
    /** @type {Move[]} */
    const moves = position[STOCK].length || position[WASTE].length ? [TURN] : [];
    for (const source of PILES.slice(1)) {
      const cards = position[source];
      if (!cards.length) continue;
      const run = source[0] === COLUMN ? runLength(cards) : 1;
      if (source[0] !== FOUNDATION && fitsHome(position, top(cards))) moves.push([source, homeOf(top(cards)), 1]);
      for (const target of COLUMNS) {
        const there = position[target];
        const size = (there.length ? rank(top(there)) : KING + 1) - rank(top(cards));
        if (size > 0 && size <= run && takes(there, top(cards, size))) moves.push([source, target, size]);
      }
    }
    return moves;
  },

  check(position, move) {
    if (isTurn(move)) return refuseIf(!position[STOCK].length && !position[WASTE].length, "STOCK_EMPTY");
    const [source, target, size] = move;
    const there = position[target];
    refuseIf(source === target || !there || target === STOCK || target === WASTE, "NO_SUCH_MOVE");
    checkLiftable(position, source, size);
    const card = leadCard(position, move);
    if (target[0] === COLUMN) return refuseIf(!takes(there, card), there.length ? "COLUMN_ORDER" : "KINGS_ONLY");
    refuseIf(size > 1, "ONE_CARD_ONLY");
    refuseIf(target !== homeOf(card) || !fitsHome(position, card), "FOUNDATION_ORDER");
  },

  apply(before, move) {
    // In turn 3, taking a card from the waste changes which others can be reached.
    const all = turn === 1 ? [...COLUMNS, WASTE] : COLUMNS;
    // A card that has just come back is left alone.
    const sources = all.filter((pile) => hasAutoplay && !(move[0][0] === FOUNDATION && pile === move[1]));
    const position = autoplay(isTurn(move) ? turned(before, turn) : moved(before, move), sources);
    return outOfPlay(position) ? position : allHome(PILES);
  },

  bestPlace: (position, options) => cheapest(position, options, ([, target]) => (target[0] === FOUNDATION ? 0 : 1)),

  isFutile(position, idleTurns) {
    const talon = [...position[WASTE], ...turnedOver(position[STOCK])];
    if (talon.length && (idleTurns - 1) * turn < talon.length) return false;
    const columns = COLUMNS.map((pile) => position[pile]);
    const home = FOUNDATIONS.flatMap((pile) => position[pile]);
    // An empty column's top is undefined.
    const [bases, homed] = [new Set(columns.map((cards) => top(cards))), new Set(home)];
    /** @param {Card} card */
    const builds = (card) => [...bases].some((base) => takes(base === undefined ? [] : [base], card));
    /** @param {Card} card */
    const goes = (card) => bases.has(card) || homed.has(card);
    let reach = reachable(position, turn);
    for (let before = -1; before < bases.size + homed.size + reach.length; ) {
      before = bases.size + homed.size + reach.length;
      for (const card of [...bases, ...reach]) if (card < 4 || homed.has(card - 4)) homed.add(card);
      const returning = home.filter((card) => !home.includes(card + 4) || bases.has(card + 4));
      for (const card of [...reach, ...returning]) if (builds(card)) bases.add(card);
      if (reach.some(goes)) reach = talon;
      for (const cards of columns)
        for (const [at, card] of cards.entries()) {
          if (isDown(card) || !(homed.has(card) || builds(card))) continue;
          if (isDown(cards[at - 1])) return false;
          bases.add(cards[at - 1]);
        }
    }
    return outOfPlay(position) > talon.filter(goes).length;
  },

  isStuck(position) {
    const cards = reachable(position, turn);
    return (
      cardsHome(position) < DECK.length &&
      onlyShuffles(
        this,
        position,
        (here) =>
          cardsHome(here) > cardsHome(position) ||
          outOfPlay(here) < outOfPlay(position) ||
          cards.some((card) => fitsHome(here, card) || COLUMNS.some((pile) => takes(here[pile], card))),
      )
    );
  },
});
