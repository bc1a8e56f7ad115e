// @ts-check
// A guess without the server: the way to the tidiest table that a short look ahead finds, among the cards that have been seen.

/** @import { Cards } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Move, Position } from "../rules/position.js" */
import { DECK, isDown, rank } from "../rules/cards.js";
import { earlierPositions } from "../rules/play.js";
import { CELL, COLUMN, FOUNDATION, isTurn, STOCK, TURN, WASTE } from "../rules/position.js";
import { stillUnseen } from "./sight.js";

// Moves tried for one hint.
const LOOK_AHEAD = 600;
const MOVE_COST = 0.25;
const FACE_DOWN = 8;
const TURN_OVER = 20;

/** @typedef {(cards: Cards, at: number) => number} Disorder What a face-up card adds to the work in its column. */

/** @typedef {(play: Play, unseen: Cards) => Move[]} Guesser Its moves end where a card is seen for the first time, if not before. */

/** For a game that is played in columns. @param {Disorder} disorder @returns {Guesser} */
export const tidyingColumns = (disorder) => (play, unseen) => guess(play, unseen, disorder);

/** For games whose cards go to the foundations one by one. @type {Disorder} */
export const buriesLowCards = (cards, at) =>
  (at && rank(cards[at - 1]) !== rank(cards[at]) + 1 ? 4 : 0) +
  (cards.slice(0, at).some((under) => !isDown(under) && rank(under) < rank(cards[at])) ? 3 : 0);

/** Gives a position's cost, and a key that ignores the order of its cells and columns. @param {Disorder} disorder */
function createJudge(disorder) {
  /** @param {string} kind @param {Cards} cards */
  function work(kind, cards) {
    if (kind === FOUNDATION || !cards.length) return 0;
    if (kind !== COLUMN) return cards.length * (kind === CELL ? 8 : 7);
    return cards.reduce((sum, card, at) => sum + 4 + (isDown(card) ? FACE_DOWN : disorder(cards, at)), 4);
  }
  /** A move leaves most piles the very same arrays. @type {Map<Cards, number[]>} */
  const known = new Map();
  return (/** @type {Position} */ position) => {
    let [cost, key] = [0, 0];
    for (const pile in position) {
      const cards = position[pile];
      let parts = known.get(cards);
      if (!parts) {
        const hash = cards.reduce(
          (sum, card) => ((sum + (isDown(card) ? DECK.length : card % DECK.length)) ** 2 + sum) % 67108859,
          pile.charCodeAt(0) * 9973,
        );
        parts = [work(pile[0], cards), hash * (1 + (hash % 65521))];
        known.set(cards, parts);
      }
      cost += parts[0];
      key += parts[1];
    }
    return { cost, key };
  };
}

/**
 * It leads back to a position of this play only to turn the stock to a card that can be played.
 * @param {Play} play @param {Cards} unseen @param {Disorder} disorder @returns {Move[]}
 */
function guess(play, unseen, disorder) {
  const { rules } = play;
  const judge = createJudge(disorder);
  const earlier = earlierPositions(play);

  /** @param {Position} start */
  function tidying(start) {
    const seen = new Set([...earlier, start].map((position) => judge(position).key));
    // Undoing what made room for a deal is no gain, so a gain must beat all since the stock was last used.
    const rivals = start[STOCK] ? earlier.filter((position) => position[STOCK].length === start[STOCK].length) : [];
    const toBeat = Math.min(...[start, ...rivals].map((position) => judge(position).cost));
    const frontier = [{ position: start, cost: toBeat, line: /** @type {Move[]} */ ([]) }];
    let [best] = frontier;
    /** @type {Move[]} */
    let leastBad = [];
    for (let tried = 0; tried < LOOK_AHEAD; ) {
      const here = frontier.sort((a, b) => b.cost - a.cost).pop();
      if (!here) break;
      if (!leastBad.length) leastBad = here.line;
      for (const move of rules.legalMoves(here.position).filter((move) => !isTurn(move))) {
        tried++;
        const [source, target, size] = move;
        let position = rules.apply(here.position, move);
        // What the new card is, and whatever follows from that, is not for a guess to know.
        const reveals = stillUnseen(unseen, position).length < unseen.length;
        const [from, to] = [here.position[source], here.position[target]];
        if (reveals)
          position = { ...here.position, [source]: from.slice(0, -size), [target]: to.concat(from.slice(-size)) };
        const { cost, key } = judge(position);
        if (seen.has(key)) continue;
        seen.add(key);
        const line = [...here.line, move];
        const next = { position, line, cost: cost + line.length * MOVE_COST - (reveals ? TURN_OVER : 0) };
        if (!reveals) frontier.push(next);
        if (next.cost < best.cost) best = next;
      }
    }
    return { line: best.line, leastBad };
  }

  let { position } = play;
  const { line, leastBad } = tidying(position);
  if (line.length) return line;
  // With a stock that is used up, shuffling will not help. With one that is blocked, it may.
  if (!rules.legalMoves(position).some(isTurn)) return position[STOCK]?.length === 0 ? [] : leastBad;
  /** @type {Move[]} */
  const turns = [];
  for (let left = position[STOCK].length + (position[WASTE]?.length ?? 0); left >= 0; left--) {
    const cleared = rules.cleared(position);
    position = rules.apply(position, TURN);
    turns.push(TURN);
    if (stillUnseen(unseen, position).length < unseen.length || rules.cleared(position) > cleared) return turns;
    const onward = tidying(position).line;
    if (onward.length) return [...turns, ...onward];
    if (!rules.legalMoves(position).some(isTurn)) break;
  }
  return [];
}
