// @ts-check
// Klondike's hints with no server. games/solver/klondike/reasons.py explains each reason.

/** @import { Ahead, Reasons } from "../../solver/reasons.js" */
import { isDown } from "../../rules/cards.js";
import { isSafe } from "../../rules/foundations.js";
import { COLUMN, FOUNDATION, isTurn, leadCard, STOCK, WASTE } from "../../rules/position.js";
import { coachWith } from "../../solver/coach.js";
import { buriesLowCards, tidyingColumns } from "../../solver/guess.js";
import { AT_ONCE, LATER } from "../../solver/reasons.js";

/** @param {Ahead} ahead */
const passedOver = ({ play, first: { isShift, before } }) =>
  (isShift ? [] : play.rules.legalMoves(before))
    .filter((move) => !isTurn(move))
    .map((move) => ({
      card: leadCard(before, move),
      uncovers: move[0][0] === COLUMN && isDown(before[move[0]].at(-move[2] - 1) ?? 0),
      goesHome: move[1][0] === FOUNDATION,
      isWaste: move[0] === WASTE,
    }))
    .filter(({ uncovers, goesHome, isWaste }) => uncovers || goesHome || isWaste);

/** @param {Ahead} ahead */
const shiftsThrees = ({ play, first }) => first.before[STOCK].length > 0 && play.rules.wasteInView > 1;

/** @param {Ahead} ahead */
const heldBack = (ahead) => passedOver(ahead).flatMap(({ card, uncovers }) => (uncovers ? card : []));

/** @param {Ahead} ahead */
function reaches({ first, later }) {
  const step = !first.isShift && [first, ...later].find(({ isShift, sentHome }) => isShift || sentHome.length);
  return step ? (step.isShift ? step.source === WASTE && [step.card] : step.sentHome) : false;
}

/** @type {Reasons} */
const REASONS = {
  ...AT_ONCE,
  "goes-first": (ahead) => heldBack(ahead).length > 0 && reaches(ahead),
  "holds-back": heldBack,
  "keeps-threes": (ahead) =>
    shiftsThrees(ahead) &&
    passedOver(ahead).flatMap(({ card, goesHome, isWaste }) => (goesHome && isWaste ? card : [])),
  "keeps-base": (ahead) =>
    passedOver(ahead).flatMap(({ card, goesHome }) => (goesHome && !isSafe(ahead.first.before, card) ? card : [])),
  "no-use-yet": (ahead) => passedOver(ahead).map(({ card }) => card),
  reaches,
  looks: ({ first }) => !first.isShift && first.reveals,
  ...LATER,
  "new-threes": (ahead) => ahead.first.source === WASTE && shiftsThrees(ahead),
  "into-play": ({ first }) => first.source === WASTE,
};

export const coach = coachWith(REASONS, tidyingColumns(buriesLowCards));
