// @ts-check
// What every game's rules provide, and the ways in which they refuse a move.

/** @import { Move, Pile, Position } from "./position.js" */
/** @import { State } from "../state/transitions.js" */
import { changesNothing } from "./position.js";

/**
 * games/engine/rules.py says what each of these does.
 * @typedef {object} Rules
 * @property {readonly Pile[]} piles
 * @property {number} goal
 * @property {(position: Position) => number} cleared
 * @property {(position: Position) => number} stockCount
 * @property {(hand: number) => Position} deal
 * @property {(position: Position) => Move[]} legalMoves
 * @property {(position: Position, move: Move) => void} check
 * @property {(position: Position, move: Move) => Position} apply
 * @property {(position: Position, move: Move) => Move} aim
 * @property {(position: Position, options: Move[]) => Move | undefined} bestPlace
 * @property {(position: Position, source: Pile, size: number) => void} checkTap
 * @property {(position: Position) => boolean} isStuck
 * @property {(position: Position, idleTurns: number) => boolean} isFutile
 * @property {(position: Position) => number | null} cardsPerMove
 * @property {(position: Position, line: string) => number | null} figure The game's own number in the line under the cards.
 * @property {number} wasteInView How many of the waste's cards show. This and the rest are the browser's alone.
 * @property {"none" | "brief" | "long"} stockGuard For how long a second tap on the stock is a slip. input/doubles.js has the times.
 * @property {(position: Position, sign: string) => Pile | undefined} [keyedPile] The pile that a key stands for, if it is not the usual one.
 * @property {(state: State, pile: Pile, card?: number) => { text?: string, held?: State["held"] }} [choose]
 *   What choosing a card means, if it is not half of a move: an intention, and what is then held.
 * @property {(parts: Parts<"store" | "board" | "words">) => void} [bindTable] Adds what only this game shows or says.
 */

export class IllegalMoveError extends Error {
  /** @param {string} reason The name of a `Reason`. @param limit The number that the move exceeded. */
  constructor(reason, limit = 0) {
    super(reason);
    this.reason = reason;
    this.limit = limit;
  }
}

/** @param {unknown} isBroken @param {string} reason */
export function refuseIf(isBroken, reason, limit = 0) {
  if (isBroken) throw new IllegalMoveError(reason, limit);
}

/** The refusal that an attempt meets, if any. @param {() => unknown} attempt */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    // Each game's chunk has its own copy of the class.
    if (error instanceof Error && "reason" in error) return /** @type {IllegalMoveError} */ (error);
    throw error;
  }
  return null;
}

/** @param {Position} position @param {Pile} source @param {number} size */
export const checkPresent = (position, source, size) =>
  refuseIf(!(size > 0 && size <= position[source]?.length), "NO_SUCH_MOVE");

/** The first of the cheapest moves that change something. @param {Position} position @param {Move[]} options @param {(move: Move) => number} cost */
export const cheapest = (position, options, cost) =>
  options.filter((move) => !changesNothing(position, move)).sort((a, b) => cost(a) - cost(b))[0];
