// @ts-check
// Spider's hints with no server. games/solver/spider/reasons.py explains each reason.

/** @import { Move, Position } from "../../rules/position.js" */
/** @import { Disorder } from "../../solver/guess.js" */
/** @import { Ahead, Reasons } from "../../solver/reasons.js" */
import { isDown, rank, suit, top } from "../../rules/cards.js";
import { cardsHome, isTurn, leadCard } from "../../rules/position.js";
import { coachWith } from "../../solver/coach.js";
import { tidyingColumns } from "../../solver/guess.js";
import { AT_ONCE, LATER } from "../../solver/reasons.js";
import { suitedRun } from "./rules.js";

/** The card that the run lies on. @param {Position} position @param {Move} move */
const under = (position, [source, , size]) => top(position[source], size + 1);

/** @param {Position} position @param {Move} move */
const liesInOrder = (position, move) =>
  under(position, move) !== undefined && rank(under(position, move)) === rank(leadCard(position, move)) + 1;

/** @param {Position} position @param {Move} move */
function isJoin(position, move) {
  if (isTurn(move) || !position[move[1]].length) return false;
  const own = suit(leadCard(position, move));
  return suit(top(position[move[1]])) === own && !(liesInOrder(position, move) && suit(under(position, move)) === own);
}

/** @param {Ahead} ahead */
const gains = ({ play, first: { before } }) =>
  play.rules
    .legalMoves(before)
    .filter((move) => !isTurn(move) && (isJoin(before, move) || isDown(under(before, move))));

/** @param {Reasons} reasons @param {string} kinds */
const some = (reasons, kinds) => Object.fromEntries(kinds.split(" ").map((kind) => [kind, reasons[kind]]));

/** @type {Reasons} */
const REASONS = {
  wins: AT_ONCE.wins,
  "completes-suit": ({ first }) => first.isShift && cardsHome(first.after) > cardsHome(first.before),
  ...some(AT_ONCE, "turns-over empties-column"),
  "joins-suit": ({ first }) => isJoin(first.before, first.move),
  "lengthens-run": ({ first: { isShift, before, after, source, target } }) =>
    isShift && suitedRun(after[target]) > suitedRun(before[source]),
  "fills-column": ({ first, later, shifts }) =>
    first.isShift &&
    !first.base.length &&
    later.length > shifts.length &&
    shifts.every(({ source }) => source !== first.target),
  ...some(LATER, "frees makes-room extends-run makes-base orders seats-king towards-turning towards-emptying"),
  deals: (ahead) => !ahead.first.isShift && !gains(ahead).length,
  "stays-filled": (ahead) =>
    !ahead.first.isShift && gains(ahead).every((move) => under(ahead.first.before, move) === undefined),
};

/** @type {Disorder} */
const mixesSuits = (cards, at) =>
  at ? (rank(cards[at - 1]) !== rank(cards[at]) + 1 ? 4 : suit(cards[at - 1]) !== suit(cards[at]) ? 2 : 0) : 0;

export const coach = coachWith(REASONS, tidyingColumns(mixesSuits));
