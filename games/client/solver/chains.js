// @ts-check
// The hints of TriPeaks and Golf with no server. games/solver/chains/reasons.py explains each reason.

/** @import { Move, Position } from "../rules/position.js" */
/** @import { Guesser } from "./guess.js" */
/** @import { Reasons } from "./reasons.js" */
import { isDown } from "../rules/cards.js";
import { isTurn, leadCard } from "../rules/position.js";
import { coachWith } from "./coach.js";
import { AT_ONCE } from "./reasons.js";

/** @type {Reasons} */
const REASONS = {
  wins: AT_ONCE.wins,
  "can-wait": ({ play, first: { isShift, before } }) =>
    !isShift && play.rules.legalMoves(before).flatMap((move) => (isTurn(move) ? [] : leadCard(before, move))),
  "no-fit": ({ first }) => !first.isShift,
  "turns-over": AT_ONCE["turns-over"],
  "goes-on": ({ later: [next] }) => Boolean(next?.isShift) && [next.card],
  opens: ({ first }) => first.beneath.slice(0, 1).filter((card) => !isDown(card)),
  "empties-column": AT_ONCE["empties-column"],
  "spares-stock": () => true,
};

/** The longest chain among the cards that are face up now, or else a turn. @type {Guesser} */
function guess({ rules, position: start }) {
  /** @param {Position} position @returns {Move[]} */
  const longest = (position) =>
    rules
      .legalMoves(position)
      .filter((move) => !isTurn(move) && start[move[0]].includes(leadCard(position, move)))
      .map((move) => [move, ...longest(rules.apply(position, move))])
      .reduce((best, chain) => (chain.length > best.length ? chain : best), []);
  const chain = longest(start);
  return chain.length ? chain : rules.legalMoves(start);
}

export const coach = coachWith(REASONS, guess);
