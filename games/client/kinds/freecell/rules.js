// @ts-check
// The rules of FreeCell.

/** @import { Move, Pile, Position } from "../../rules/position.js" */
/** @import { Rules } from "../../rules/rules.js" */
/** @import { OwnRules } from "../../rules/variants.js" */
import { buildsOn, DECK, KING, rank, runLength, top } from "../../rules/cards.js";
import { onlyShuffles } from "../../rules/dead_ends.js";
import { shuffled } from "../../rules/deals.js";
import { aimedHome, allHome, autoplay, FOUNDATIONS, fitsHome, homeOf } from "../../rules/foundations.js";
import {
  CELL,
  COLUMN,
  cardsHome,
  changesNothing,
  emptyPosition,
  FOUNDATION,
  leadCard,
  moved,
  pileNames,
} from "../../rules/position.js";
import { cheapest, checkPresent, refusalOf, refuseIf } from "../../rules/rules.js";

const COLUMNS = pileNames(COLUMN, 8);
const CELLS = pileNames(CELL, 4);
const SOURCES = [...CELLS, ...COLUMNS];

/** A cell that the variant lacks is never empty. @param {Position} position @param {Pile[]} piles */
const empty = (position, piles) => piles.filter((pile) => position[pile]?.length === 0);

/** @param {number} cells */
const pilesWith = (cells) => [...CELLS.slice(0, cells), ...FOUNDATIONS, ...COLUMNS];

/** @param {Position} position */
const breaks = (position) =>
  COLUMNS.flatMap((pile) => position[pile].filter((card, index, cards) => index && !buildsOn(card, cards[index - 1])))
    .length;

/** @param {Position} position */
const finishesItself = (position) =>
  COLUMNS.every((pile) => position[pile].every((card, index, cards) => !index || rank(cards[index - 1]) >= rank(card)));

/** @param {Position} position */
const cardsPerMove = (position) => (empty(position, CELLS).length + 1) << empty(position, COLUMNS).length;

/** @type {Rules["checkTap"]} */
function checkLiftable(position, source, size) {
  checkPresent(position, source, size);
  refuseIf(source[0] === FOUNDATION, "STAYS_HOME");
  refuseIf(size > runLength(position[source]), "NOT_A_RUN");
}

/** @param {{ hasAutoplay: boolean, cells?: number }} parameters @returns {OwnRules} */
export const freecell = ({ hasAutoplay, cells = 4 }) => ({
  piles: pilesWith(cells),
  cardsPerMove,
  figure: cardsPerMove,
  aim: aimedHome,

  deal(hand) {
    const cards = shuffled(DECK, hand);
    const position = emptyPosition(pilesWith(cells));
    for (const [index, pile] of COLUMNS.entries())
      position[pile] = cards.filter((_, at) => at % COLUMNS.length === index);
    return position;
  },

  legalMoves(position) {
    const limit = cardsPerMove(position);
    /** @type {Move[]} */
    const moves = [];
    for (const source of SOURCES) {
      const cards = position[source];
      if (!cards?.length) continue;
      const run = Math.min(runLength(cards), limit);
      if (fitsHome(position, top(cards))) moves.push([source, homeOf(top(cards)), 1]);
      for (const target of COLUMNS) {
        const base = top(position[target]);
        const size = rank(base) - rank(top(cards));
        if (position[target].length && size > 0 && size <= run && buildsOn(top(cards, size), base)) {
          moves.push([source, target, size]);
        }
      }
      for (const target of empty(position, CELLS)) moves.push([source, target, 1]);
      for (const target of empty(position, COLUMNS)) {
        for (let size = 1; size <= Math.min(run, limit >> 1); size++) moves.push([source, target, size]);
      }
    }
    return moves;
  },

  check(position, move) {
    const [source, target, size] = move;
    const there = position[target];
    refuseIf(source === target || !there, "NO_SUCH_MOVE");
    checkLiftable(position, source, size);
    const card = leadCard(position, move);
    if (target[0] === COLUMN) {
      const limit = cardsPerMove(position);
      refuseIf(!there.length && size > limit >> 1, "RUN_TOO_LONG_FOR_EMPTY", limit >> 1);
      refuseIf(there.length && !buildsOn(card, top(there)), "COLUMN_ORDER");
      return refuseIf(size > limit, "RUN_TOO_LONG", limit);
    }
    refuseIf(size > 1, "ONE_CARD_ONLY");
    if (target[0] === CELL) refuseIf(there.length, "CELL_TAKEN");
    else refuseIf(target !== homeOf(card) || !fitsHome(position, card), "FOUNDATION_ORDER");
  },

  apply(before, move) {
    const position = autoplay(moved(before, move), hasAutoplay ? SOURCES.filter((pile) => before[pile]) : []);
    return finishesItself(position) ? allHome(pilesWith(cells)) : position;
  },

  bestPlace: (position, options) =>
    cheapest(position, options, (move) => {
      const [, target] = move;
      if (target[0] === FOUNDATION) return 0;
      if (position[target].length) return 100 - Math.min(...position[target].map(rank));
      if (target[0] === CELL) return 300;
      return rank(leadCard(position, move)) === KING ? 200 : 400;
    }),

  checkTap(position, source, size) {
    checkLiftable(position, source, size);
    for (const target of [...COLUMNS.filter((pile) => position[pile].length), ...empty(position, COLUMNS)]) {
      const refusal = refusalOf(() => this.check(position, [source, target, size]));
      if (refusal?.limit && !changesNothing(position, [source, target, size])) throw refusal;
    }
  },

  isStuck(position) {
    return onlyShuffles(
      this,
      position,
      (here) =>
        empty(here, SOURCES).length > 0 || cardsHome(here) > cardsHome(position) || breaks(here) < breaks(position),
    );
  },
});
