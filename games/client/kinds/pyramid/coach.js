// @ts-check
// Pyramid's hints with no server. games/solver/pyramid/reasons.py explains each reason.

/** @import { Move, Pile, Position } from "../../rules/position.js" */
/** @import { Guesser } from "../../solver/guess.js" */
/** @import { Ahead, Reasons } from "../../solver/reasons.js" */
import { DOWN, KING, rank, top } from "../../rules/cards.js";
import { PLACES } from "../../rules/places.js";
import { isTurn, STOCK, TURN, WASTE } from "../../rules/position.js";
import { coachWith } from "../../solver/coach.js";
import { AT_ONCE } from "../../solver/reasons.js";
import { DISCARD, inOrder, PAIR, ROWS } from "./rules.js";

/** @param {Pile} place @param {Pile} other @returns {boolean} */
const waitsFor = (place, other) => ROWS.covers[place].some((cover) => cover === other || waitsFor(cover, other));

/** @param {Position} position */
function stranded(position) {
  const spare = [...position[STOCK], ...position[WASTE]].map((card) => rank(card % DOWN));
  const held = PLACES.filter((place) => position[place].length);
  return held.flatMap((place) => {
    const own = rank(position[place][0]);
    const partners = held.filter((other) => rank(position[other][0]) + own === PAIR);
    const hasOne = own === KING || spare.includes(PAIR - own);
    return hasOne || partners.some((other) => !waitsFor(place, other) && !waitsFor(other, place))
      ? []
      : position[place];
  });
}

/** @param {Ahead["play"]} play @param {Move} move */
function strandedBy({ rules, position }, move) {
  const before = stranded(position);
  return stranded(rules.apply(position, move)).filter((card) => !before.includes(card));
}

/** @param {Ahead} ahead @param {boolean} isFreed */
const beneath = ({ first: { source, target, after } }, isFreed) =>
  PLACES.filter((place) => ROWS.covers[place].some((cover) => cover === source || cover === target))
    .filter((place) => ROWS.isCovered(after, place) !== isFreed)
    .map((place) => after[place][0]);

/** @param {Ahead} ahead */
const passedOver = ({ play, first }) =>
  first.isShift ? [] : play.rules.legalMoves(first.before).filter((move) => !isTurn(move));

/** @param {Ahead} ahead */
function isPairIdle(ahead) {
  const moves = passedOver(ahead);
  return moves.length > 0 && moves.every((move) => move.includes(STOCK) && move.includes(WASTE));
}

/** @param {Ahead} ahead */
function needsPartner(ahead) {
  const { before } = ahead.first;
  const spent = passedOver(ahead).filter(([source]) => [STOCK, WASTE].includes(source));
  const ranks = spent.map(([source]) => PAIR - rank(top(before[source])));
  const covered = PLACES.filter((place) => ROWS.isCovered(before, place));
  return covered.flatMap((place) => before[place]).filter((card) => ranks.includes(rank(card)));
}

/** @type {Reasons} */
const REASONS = {
  wins: AT_ONCE.wins,
  "lone-king": ({ first }) => first.target === DISCARD,
  uncovers: (ahead) => beneath(ahead, true),
  "half-uncovers": (ahead) => beneath(ahead, false),
  "opens-waste": ({ first }) => first.move.includes(WASTE) && first.after[WASTE].slice(-1),
  "thins-stock": ({ first }) => first.isShift,
  "would-strand": (ahead) => passedOver(ahead).flatMap((move) => strandedBy(ahead.play, move)),
  "idle-pair": isPairIdle,
  "needs-partner": needsPartner,
  "can-wait": (ahead) => passedOver(ahead).map(([source]) => top(ahead.first.before[source])),
  "comes-up": ({ first, shifts: [step] }) => !first.isShift && [STOCK, WASTE].includes(step?.source) && [step.card],
  "no-pair": ({ first }) => !first.isShift,
};

/** A King, else the pair that takes most from the pyramid and strands no card, else a turn. @type {Guesser} */
function guess(play) {
  const { rules, position } = play;
  /** @param {Move} move */
  function worth(move) {
    if (isTurn(move)) return 0;
    if (move[1] === DISCARD) return 9;
    const cleared = rules.cleared(rules.apply(position, move)) - rules.cleared(position);
    return strandedBy(play, move).length ? -9 : 2 * cleared - 1 + Number(move.includes(WASTE)) / 2;
  }
  const moves = rules.isStuck(position) ? [] : rules.legalMoves(position);
  const ranked = moves.sort((a, b) => worth(b) - worth(a));
  return ranked.slice(0, 1).map((move) => (isTurn(move) ? TURN : inOrder(move)));
}

export const coach = coachWith(REASONS, guess);
