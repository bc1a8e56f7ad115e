// @ts-check
// A play's record of its hints. Its twin, games/solver/hint_log.py, explains it.

/** @import { Play } from "../rules/play.js" */
/** @import { Move } from "../rules/position.js" */
import { MOVE_WIDTH, packMove, unpackMoves } from "../rules/packing.js";
import { line, sharedMoves } from "../rules/play.js";

const MAX_LENGTH = 6000;
export const [PROVEN, PEEKS, GUESS] = "wpg";
const TASK = "t";

/** @typedef {{ start: number, source: string, moves: string }} Leg */

/** @param {Play} play @returns {Leg[]} */
const entries = (play) =>
  [...play.hints.matchAll(/(\d+)-(\w)([^_]*)_/g)].map(([, start, source, moves]) => ({ start: +start, source, moves }));

/** @param {Play} play */
const legs = (play) => entries(play).filter(({ source }) => source !== TASK);

/** How many of its moves that log follows. @param {Leg} leg @param {string} log */
const made = ({ start, moves }, log) => sharedMoves(moves, log.slice(start * MOVE_WIDTH));

/** The record with one more leg. @param {Play} play @param {string} source @param {Move[]} moves */
export function withLeg(play, source, moves) {
  const followed = entries(play).map((leg) =>
    leg.source === TASK ? leg : { ...leg, moves: leg.moves.slice(0, made(leg, play.log) * MOVE_WIDTH) },
  );
  const all = [...followed, { start: play.cursor, source, moves: moves.map(packMove).join("") }];
  let text = all.map((leg) => (leg.moves ? `${leg.start}-${leg.source}${leg.moves}_` : "")).join("");
  while (text.length > MAX_LENGTH) text = text.slice(text.indexOf("_") + 1);
  return text;
}

/** The last leg and what is left of it, if the player is on it. @param {Play} play */
export function openLeg(play) {
  const leg = legs(play).at(-1);
  if (!leg || made(leg, line(play)) !== play.cursor - leg.start) return null;
  const left = unpackMoves(leg.moves).slice(play.cursor - leg.start);
  return left.length ? { ...leg, left } : null;
}

/** At a moment it is "find", and after the player's own answer "found" or "notFound". @param {Play} play */
export function taskStage(play) {
  const at = play.cursor - 1;
  const task = entries(play).find(({ source, start }) => source === TASK && [at, play.cursor].includes(start));
  if (!task || task.start > at) return task ? "find" : "";
  if (legs(play).some((leg) => leg.start <= at && at - leg.start < made(leg, play.log))) return "";
  return unpackMoves(task.moves).map(packMove).includes(line(play).slice(-MOVE_WIDTH)) ? "found" : "notFound";
}
