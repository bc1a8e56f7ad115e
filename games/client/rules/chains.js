// @ts-check
// The rule of TriPeaks and Golf: a free card goes on the waste if it is next in rank to its top.

/** @import { Cards } from "./cards.js" */
/** @import { Rows } from "./places.js" */
/** @import { Move, Pile, Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
/** @import { OwnRules } from "./variants.js" */
import { DECK, DOWN, isDown, KING, rank, top } from "./cards.js";
import { shuffled } from "./deals.js";
import { isTurn, STOCK, TURN, WASTE } from "./position.js";
import { checkPresent, refuseIf } from "./rules.js";

/** @param {string} line Packed, so a turn is "ss1". */
export const chainLength = (line) => `${line.split("ss1").pop()}`.length / 3;

/**
 * @param {{ layout: Pile[], goal: number, goesRound: boolean, rows?: Rows, pileOf: (cards: Cards, at: number) => Cards }} game
 *   `pileOf` deals the layout's pile of that index.
 * @returns {OwnRules}
 */
export function chains({ layout, goal, goesRound, rows, pileOf }) {
  /** @param {Position} position @param {Pile} pile */
  function fits(position, pile) {
    const apart = Math.abs(rank(top(position[pile])) - rank(top(position[WASTE])));
    return !isDown(top(position[pile])) && (apart === 1 || (goesRound && apart === KING - 1));
  }

  /** @type {Rules["checkTap"]} */
  function checkTap(position, source, size) {
    checkPresent(position, source, size);
    refuseIf(size > 1 || isDown(top(position[source])), "COVERED");
    refuseIf(source !== WASTE && !fits(position, source), "NOT_NEXT_RANK");
  }

  return {
    piles: [STOCK, WASTE, ...layout],
    goal,
    checkTap,
    keyedPile: rows?.keyedPile,
    cleared: (position) => goal + position[STOCK].length + position[WASTE].length - DECK.length,
    figure: (_, line) => chainLength(line),
    bestPlace: (_, options) => options[0],

    deal(hand) {
      const cards = shuffled(DECK, hand);
      const stock = cards.slice(goal + 1).map((card) => card + DOWN);
      const piles = layout.map((pile, at) => [pile, pileOf(cards.slice(0, goal), at)]);
      return { stock: stock.reverse(), waste: [cards[goal]], ...Object.fromEntries(piles) };
    },

    legalMoves: (position) => [
      ...(position[STOCK].length ? [TURN] : []),
      ...layout
        .filter((pile) => position[pile].length && fits(position, pile))
        .map((pile) => /** @type {Move} */ ([pile, WASTE, 1])),
    ],

    check(position, move) {
      if (isTurn(move)) return refuseIf(!position[STOCK].length, "STOCK_EMPTY");
      refuseIf(!layout.includes(move[0]), "NO_SUCH_MOVE");
      checkTap(position, move[0], move[2]);
      refuseIf(move[1] !== WASTE, "NOT_NEXT_RANK");
    },

    apply(position, [source]) {
      const waste = [...position[WASTE], top(position[source]) % DOWN];
      /** @type {Record<Pile, Cards>} */
      const after = { ...position, waste, [source]: position[source].slice(0, -1) };
      for (const pile of rows?.free(after) ?? []) if (isDown(after[pile][0])) after[pile] = [after[pile][0] - DOWN];
      return after;
    },

    isStuck(position) {
      return this.cleared(position) < goal && !this.legalMoves(position).length;
    },

    // A card has only one place to go, so there is nothing to choose.
    choose({ attempt: { play }, hint }, pile, card) {
      const isIdle = pile === WASTE && hint?.[1] !== WASTE;
      return card === undefined || isIdle ? {} : { text: `tap ${play.labels.name(card)}` };
    },
  };
}
