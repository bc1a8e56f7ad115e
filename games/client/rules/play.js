// @ts-check
// One attempt at one hand: its moves, undo and redo, and its time, for every variant.

/** @import { Labels } from "./labels.js" */
/** @import { Move, Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
/** @import { Variant } from "./variants.js" */
import { labels } from "./labels.js";
import { MOVE_WIDTH, packMove, unpackMove, unpackMoves } from "./packing.js";
import { TURN } from "./position.js";
import { refuseIf } from "./rules.js";
import { POINTS_PER_CARD, speedBonus } from "./scoring.js";
import { rulesOf } from "./variants.js";

const MAX_MOVES = 10000;

/**
 * @typedef {Readonly<{
 *   variant: Variant, rules: Rules, labels: Labels, hand: number, position: Position, log: string, cursor: number,
 *   elapsedMs: number, helped: boolean, plan: string, trail: readonly Position[], autoplay: boolean, hints: string,
 * }>} Play games/engine/play.py says what each field holds.
 */

/** @param {Variant} variant @param {number} hand @returns {Play} */
export function deal(variant, hand) {
  const rules = rulesOf(variant);
  const position = rules.deal(hand);
  return {
    variant,
    rules,
    labels: labels(position),
    hand,
    position,
    log: "",
    cursor: 0,
    elapsedMs: 0,
    helped: false,
    plan: "",
    trail: [],
    autoplay: true,
    hints: "",
  };
}

/** @param {Play} play */
export const cleared = (play) => play.rules.cleared(play.position);
/** @param {Play} play */
export const isWon = (play) => cleared(play) === play.rules.goal;
/** @param {Play} play */
export function status(play) {
  const { rules, position, log, cursor } = play;
  if (isWon(play)) return "won";
  let made = cursor;
  while (made && log.startsWith(packMove(TURN), (made - 1) * MOVE_WIDTH)) made--;
  return rules.isStuck(position) || rules.isFutile(position, cursor - made) ? "stuck" : "playing";
}
/** @param {Play} play */
export const seconds = (play) => Math.floor(play.elapsedMs / 1000);
/** @param {Play} play */
export const line = (play) => play.log.slice(0, play.cursor * MOVE_WIDTH);
/** @param {Play} play */
export const canUndo = (play) => play.cursor > 0 && !isWon(play);
/** @param {Play} play */
export const canRedo = (play) => play.cursor * MOVE_WIDTH < play.log.length;

/** @param {Play} play */
export function score(play) {
  const points = cleared(play) * POINTS_PER_CARD;
  const bonus = isWon(play) ? speedBonus(points, play.variant.pace, seconds(play)) : 0;
  return { points, bonus, total: points + bonus };
}

/** The choice holds from the first move on. @param {Play} play @param {boolean} autoplay @returns {Play} */
export const withAutoplay = (play, autoplay) =>
  play.log || play.autoplay === autoplay ? play : { ...play, autoplay, rules: rulesOf(play.variant, autoplay) };

/** @param {Play} play @param {Move} next @param {string} log @returns {Play} */
function advance(play, next, log) {
  play.rules.check(play.position, next);
  refuseIf(play.cursor >= MAX_MOVES, "LOG_FULL", MAX_MOVES);
  const trail = play.trail.length === play.cursor ? [...play.trail, play.position] : [];
  return { ...play, position: play.rules.apply(play.position, next), log, cursor: play.cursor + 1, trail };
}

/** Makes the move, or throws IllegalMoveError. @param {Play} play @param {Move} next */
export const move = (play, next) => advance(play, next, line(play) + packMove(next));

/** @param {Play} play */
export const redo = (play) =>
  canRedo(play) ? advance(play, unpackMove(play.log.slice(play.cursor * MOVE_WIDTH)), play.log) : play;

/** The position before each move of the line. @param {Play} play */
export function earlierPositions(play) {
  if (play.trail.length === play.cursor) return play.trail;
  return replay(play.rules, play.rules.deal(play.hand), unpackMoves(line(play))).slice(0, -1);
}

/** @param {Play} play @param {number} cursor @returns {Play} */
export function backTo(play, cursor) {
  if (!canUndo(play) || cursor >= play.cursor) return play;
  const trail = cursor ? earlierPositions(play) : [play.rules.deal(play.hand)];
  return { ...play, position: trail[cursor], cursor, trail: trail.slice(0, cursor) };
}

/** The start, then the position after each move. Throws IllegalMoveError at a wrong one. @param {Rules} rules @param {Position} start @param {Move[]} moves */
export function replay(rules, start, moves) {
  const positions = [start];
  for (const [index, next] of moves.entries()) {
    rules.check(positions[index], next);
    positions.push(rules.apply(positions[index], next));
  }
  return positions;
}

/** How many moves two logs begin with in common. @param {string} one @param {string} other */
export function sharedMoves(one, other) {
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  return Math.floor(same / MOVE_WIDTH);
}

/** The play with another log and cursor. Throws IllegalMoveError if the way there is not legal. @param {Play} play @param {string} log @param {number} cursor @returns {Play} */
export function following(play, log, cursor) {
  const start = backTo(play, Math.min(sharedMoves(play.log, log), cursor));
  const moves = unpackMoves(log).slice(start.cursor, cursor);
  const position = replay(play.rules, start.position, moves)[moves.length];
  return { ...start, position, log, cursor: start.cursor + moves.length, trail: [] };
}
