// @ts-check
// Tells a dead end from a position with moves that lead somewhere.

/** @import { Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
import { isTurn } from "./position.js";

const MOST_SHUFFLES = 60;

/** Whether no position that can be reached without the stock is any progress. @param {Rules} rules @param {Position} start @param {(position: Position) => boolean} isProgress */
export function onlyShuffles(rules, start, isProgress) {
  if (isProgress(start)) return false;
  const seen = new Map([[JSON.stringify(start), start]]);
  for (const here of seen.values()) {
    for (const move of rules.legalMoves(here)) {
      if (isTurn(move)) continue;
      const position = rules.apply(here, move);
      if (isProgress(position) || seen.size > MOST_SHUFFLES) return false;
      seen.set(JSON.stringify(position), position);
    }
  }
  return true;
}
