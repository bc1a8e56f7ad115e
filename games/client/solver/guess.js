// @ts-check
// A hint without the server: the first move towards the tidiest position that a short look ahead finds.

/** @import { Cards } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Move, Position } from "../rules/position.js" */
import { DECK, isDown, rank, suit } from "../rules/cards.js";
import { earlierPositions, move as played } from "../rules/play.js";
import { CELL, COLUMN, FOUNDATION, isTurn, STOCK, TURN, WASTE } from "../rules/position.js";

// Moves tried for one hint.
const LOOK_AHEAD = 600;
const MOVE_COST = 0.25;

/** How much work a pile still holds. @param {string} kind @param {Cards} cards @param {boolean} wantsOneSuit */
function disorder(kind, cards, wantsOneSuit) {
  if (kind === FOUNDATION || !cards.length) return 0;
  if (kind !== COLUMN) return cards.length * (kind === CELL ? 8 : 7);
  let sum = 4 + 4 * cards.length;
  let lowest = Infinity;
  for (const [index, card] of cards.entries()) {
    if (isDown(card)) {
      sum += 8;
      continue;
    }
    const under = cards[index - 1];
    if (index && rank(under) !== rank(card) + 1) sum += 4;
    else if (index && wantsOneSuit && suit(under) !== suit(card)) sum += 2;
    // Only where cards go home one by one does it matter that a low one is buried.
    if (rank(card) > lowest && !wantsOneSuit) sum += 3;
    lowest = Math.min(lowest, rank(card));
  }
  return sum;
}

/** Gives a position's disorder, and a key that ignores the order of its cells and columns. @param {boolean} wantsOneSuit */
function createJudge(wantsOneSuit) {
  /** A move leaves most piles the very same arrays. @type {Map<Cards, number[]>} */
  const known = new Map();
  return (/** @type {Position} */ position) => {
    let [cost, key] = [0, 0];
    for (const pile in position) {
      const cards = position[pile];
      let parts = known.get(cards);
      if (!parts) {
        const hash = cards.reduce(
          (sum, card) => ((sum + (card % DECK.length)) ** 2 + sum) % 67108859,
          pile.charCodeAt(0) * 9973,
        );
        parts = [disorder(pile[0], cards, wantsOneSuit), hash * (1 + (hash % 65521))];
        known.set(cards, parts);
      }
      cost += parts[0];
      key += parts[1];
    }
    return { cost, key };
  };
}

/** It leads back to a position of this play only to turn the stock to a card that can be played. @param {Play} play @returns {Move | null} */
export function guess(play) {
  const found = newMove(play);
  if (found || !play.position[WASTE]) return found;
  let turned = play;
  for (let turns = play.position[STOCK].length + play.position[WASTE].length; turns >= 0; turns--) {
    if (!play.rules.legalMoves(turned.position).some(isTurn)) break;
    turned = played(turned, TURN);
    if (newMove(turned)) return TURN;
  }
  return null;
}

/** @param {Play} play @returns {Move | null} */
function newMove(play) {
  const { rules, position: start } = play;
  const judge = createJudge(rules.buildsInSuit);
  const line = [...earlierPositions(play), start];
  const seen = new Set(line.map((position) => judge(position).key));
  // Undoing what made room for a deal is no gain, so a gain must beat all since the stock was last used.
  const rivals = start[STOCK] ? line.filter((position) => position[STOCK].length === start[STOCK].length) : [start];
  const toBeat = Math.min(...rivals.map((position) => judge(position).cost));
  /** @type {{ position: Position, cost: number, depth: number, first: Move | null }[]} */
  const frontier = [{ position: start, cost: toBeat, depth: 0, first: null }];
  let [best] = frontier;
  /** @type {Move | null} */
  let turn = null;
  /** @type {Move | null} */
  let leastBad = null;
  for (let tried = 0; tried < LOOK_AHEAD; ) {
    const here = frontier.sort((a, b) => b.cost - a.cost).pop();
    if (!here) break;
    leastBad ??= here.first;
    for (const move of rules.legalMoves(here.position)) {
      // What the stock will bring is no reason for a move now.
      if (isTurn(move) && here.first) continue;
      tried++;
      const position = rules.apply(here.position, move);
      const { cost, key } = judge(position);
      if (seen.has(key)) continue;
      seen.add(key);
      const next = {
        position,
        first: here.first ?? move,
        depth: here.depth + 1,
        cost: cost + (here.depth + 1) * MOVE_COST,
      };
      if (isTurn(move)) turn = move;
      else frontier.push(next);
      if (!isTurn(move) && next.cost < best.cost) best = next;
    }
  }
  // A stock that is used up, or has gone round for nothing, means that shuffling will not help either.
  const isSpent = start[STOCK] && (!start[STOCK].length || rules.legalMoves(start).some(isTurn));
  return best.first ?? turn ?? (isSpent ? null : leastBad);
}
