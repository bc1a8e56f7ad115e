// @ts-check
// The rules of Spider.

/** @import { Cards } from "../../rules/cards.js" */
/** @import { Move, Position } from "../../rules/position.js" */
/** @import { Rules } from "../../rules/rules.js" */
/** @import { OwnRules } from "../../rules/variants.js" */
import { DECK, DOWN, isDown, KING, rank, runLength, SUITS, suit, top } from "../../rules/cards.js";
import { onlyShuffles } from "../../rules/dead_ends.js";
import { shuffled } from "../../rules/deals.js";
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
} from "../../rules/position.js";
import { cheapest, checkPresent, refuseIf } from "../../rules/rules.js";

const COLUMNS = pileNames(COLUMN, 10);
const FOUNDATIONS = pileNames(FOUNDATION, 8);
const PILES = [STOCK, ...FOUNDATIONS, ...COLUMNS];
const DEALT = 54;
const DECK_SIZE = 2 * DECK.length;

/** @param {Cards} cards */
export const suitedRun = (cards) =>
  runLength(cards, (over, under) => rank(under) === rank(over) + 1 && suit(under) === suit(over));

/** Cards that lie on anything but a face-up card of the next rank. @param {Position} position */
const breaks = (position) =>
  COLUMNS.flatMap((pile) =>
    position[pile].filter((card, index, cards) => index && rank(cards[index - 1]) !== rank(card) + 1),
  ).length;

/** @param {Position} position */
function whyNoDeal(position) {
  if (!position[STOCK].length) return "STOCK_EMPTY";
  const columns = COLUMNS.map((pile) => position[pile]);
  return columns.some((cards) => !cards.length) && columns.flat().length >= COLUMNS.length ? "FILL_COLUMNS_FIRST" : "";
}

/** @param {Position} position @returns {Position} */
function dealtRow(position) {
  /** @type {Record<string, Cards>} */
  const piles = { ...position, stock: position[STOCK].slice(0, -COLUMNS.length) };
  for (const [index, pile] of COLUMNS.entries())
    piles[pile] = piles[pile].concat(top(position[STOCK], index + 1) - DOWN);
  return piles;
}

/** @type {Rules["checkTap"]} */
function checkLiftable(position, source, size) {
  checkPresent(position, source, size);
  refuseIf(source[0] === FOUNDATION, "STAYS_HOME");
  refuseIf(isDown(top(position[source], size)), "FACE_DOWN");
  refuseIf(size > suitedRun(position[source]), "NOT_ONE_SUIT");
}

/** @param {{ suits?: string }} parameters @returns {OwnRules} */
export const spider = ({ suits = SUITS }) => ({
  piles: PILES,
  stockCount: (position) => position[STOCK].length / COLUMNS.length,
  figure: (position) => cardsHome(position) / KING,
  stockGuard: "long", // A turn deals ten cards.
  checkTap: checkLiftable,

  deal(hand) {
    const deck = Array.from({ length: DECK_SIZE }, (_, index) => {
      const copy = index % FOUNDATIONS.length;
      const face = 4 * Math.floor(index / FOUNDATIONS.length) + SUITS.indexOf(suits[copy % suits.length]);
      return face + DECK.length * Math.floor(copy / suits.length);
    });
    const cards = shuffled(deck, hand).map((card, at) =>
      at < DEALT && at >= DEALT - COLUMNS.length ? card : card + DOWN,
    );
    const position = emptyPosition(PILES);
    for (const [index, pile] of COLUMNS.entries()) {
      position[pile] = cards.filter((_, at) => at < DEALT && at % COLUMNS.length === index);
    }
    return { ...position, stock: cards.slice(DEALT).reverse() };
  },

  legalMoves(position) {
    /** @type {Move[]} */
    const moves = whyNoDeal(position) ? [] : [TURN];
    const bases = COLUMNS.filter((pile) => position[pile].length);
    const gaps = COLUMNS.filter((pile) => !position[pile].length);
    for (const source of bases) {
      const run = suitedRun(position[source]);
      for (const target of bases) {
        const size = rank(top(position[target])) - rank(top(position[source]));
        if (size > 0 && size <= run) moves.push([source, target, size]);
      }
      for (const target of gaps) {
        for (let size = 1; size <= run; size++) moves.push([source, target, size]);
      }
    }
    return moves;
  },

  check(position, move) {
    if (isTurn(move)) return refuseIf(whyNoDeal(position), whyNoDeal(position));
    const [source, target, size] = move;
    checkLiftable(position, source, size);
    refuseIf(FOUNDATIONS.includes(target), "LEAVES_BY_ITSELF");
    refuseIf(source === target || !COLUMNS.includes(target), "NO_SUCH_MOVE");
    const there = position[target];
    refuseIf(there.length && rank(top(there)) !== rank(leadCard(position, move)) + 1, "RANK_ORDER");
  },

  apply(before, move) {
    let position = isTurn(move) ? dealtRow(before) : moved(before, move);
    for (const pile of isTurn(move) ? COLUMNS : [move[1]]) {
      if (suitedRun(position[pile]) !== KING) continue;
      const free = FOUNDATIONS[cardsHome(position) / KING];
      // Ace first, so that the King shows.
      position = { ...moved(position, [pile, free, KING]), [free]: position[pile].slice(-KING).reverse() };
    }
    return position;
  },

  bestPlace: (position, options) =>
    cheapest(position, options, (move) => {
      const there = position[move[1]];
      if (!there.length) return 100;
      return suit(top(there)) === suit(leadCard(position, move)) ? -suitedRun(there) : suitedRun(there);
    }),

  isStuck(position) {
    if (position[STOCK].length || cardsHome(position) === DECK_SIZE) return false;
    return onlyShuffles(
      this,
      position,
      (here) => breaks(here) < breaks(position) || cardsHome(here) > cardsHome(position),
    );
  },
});
