// @ts-check
// Why a move is good. Its twin, games/solver/reasons.py, explains each reason.

/** @import { Card, Cards } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Move, Position } from "../rules/position.js" */
import { DECK, isDown, KING, rank } from "../rules/cards.js";
import { CELL, COLUMN, FOUNDATION, isTurn, leadCard } from "../rules/position.js";
import { stillUnseen } from "./sight.js";

const HORIZON = 12;
const SOON = 4;

/** @typedef {ReturnType<typeof stepOf>} Step */
/** @typedef {{ play: Play, first: Step, later: Step[], shifts: Step[] }} Ahead */
/** @typedef {Record<string, (ahead: Ahead) => boolean | Cards>} Reasons */

/** @param {Move} move @param {Position} before @param {Position} after @param {boolean} reveals */
function stepOf(move, before, after, reveals) {
  const [source, target, size] = move;
  const [card, isShift, goesHome] = [leadCard(before, move), !isTurn(move), target[0] === FOUNDATION];
  const homed = Object.keys(before)
    .flatMap((pile) => (pile[0] === FOUNDATION ? after[pile].slice(before[pile].length) : []))
    .sort((a, b) => a - b);
  return {
    ...{ move, source, target, before, after, reveals, card, isShift, goesHome },
    cards: isShift ? before[source].slice(-size) : [],
    base: before[target].slice(-1),
    beneath: before[source].slice(0, -size).reverse(),
    sentHome: reveals ? (goesHome ? [card] : []) : homed,
  };
}

/** For the first move of that line. @param {Play} play @param {Reasons} reasons @param {Cards} unseen @param {Move[]} line @returns {{ kind: string, card?: Card }} */
export function why(play, reasons, unseen, line) {
  /** @type {Step[]} */
  const steps = [];
  for (const move of line) {
    const before = steps.at(-1)?.after ?? play.position;
    const after = play.rules.apply(before, move);
    const reveals = stillUnseen(unseen, after).length < unseen.length;
    steps.push(stepOf(move, before, after, reveals));
    if (reveals || steps.filter((step) => step.isShift).length > HORIZON) break;
  }
  const [first, ...later] = steps;
  const named = first.isShift ? [first.card, ...first.base].map((card) => card % DECK.length) : [];
  for (const [kind, reason] of Object.entries(reasons)) {
    const found = reason({ play, first, later, shifts: later.filter((step) => step.isShift) });
    if (found === true) return { kind };
    const card = (found || []).find((card) => !named.includes(card % DECK.length));
    if (card !== undefined) return { kind, card };
  }
  return { kind: "prepares" };
}

/** @param {Position} position @param {string} kind */
const empty = (position, kind) =>
  Object.keys(position).filter((pile) => pile[0] === kind && !position[pile].length).length;
/** @param {Step} step */
const turnsOver = (step) => step.isShift && step.reveals;
/** @param {Step} step */
const empties = (step) => step.isShift && empty(step.after, COLUMN) > empty(step.before, COLUMN);
/** @param {Step} step */
const uncovered = (step) => step.beneath.slice(0, 1).filter((card) => step.isShift && !isDown(card));
/** @param {Step[]} steps */
const homed = (steps) => steps.flatMap((step) => step.sentHome);

/** @param {Ahead} ahead @param {Cards} bases */
const landingOn = ({ shifts }, bases) =>
  shifts
    .slice(0, SOON)
    .filter(({ target, base }) => target[0] === COLUMN && bases.includes(base[0]))
    .slice(0, 1)
    .map(({ card }) => card);

/** @param {Ahead} ahead @param {(step: Step) => boolean} isAim */
function isNeededFor({ first, shifts }, isAim) {
  const changed = first.isShift ? [first.source, first.target] : [];
  for (const step of shifts) {
    if (!changed.includes(step.source) && !changed.includes(step.target)) continue;
    if (isAim(step)) return true;
    changed.push(step.source, step.target);
  }
  return false;
}

/** @type {Reasons} */
export const AT_ONCE = {
  wins: ({ play: { rules }, first }) => !first.reveals && rules.cleared(first.after) === rules.goal,
  "turns-over": ({ first }) => turnsOver(first),
  "empties-column": ({ first }) => empties(first),
  "frees-for-home": ({ first, shifts }) =>
    uncovered(first).filter((card) => homed([first, ...shifts.slice(0, 1)]).includes(card)),
  "next-home": ({ first, later }) =>
    first.goesHome && homed([first, ...later]).filter((card) => card === first.card + 4),
  "frees-cell": ({ first }) => empty(first.after, CELL) > empty(first.before, CELL),
};

/** @type {Reasons} */
export const LATER = {
  "extends-run": (ahead) => ahead.first.cards.length > 1 && landingOn(ahead, ahead.first.cards.slice(-1)),
  "makes-base": (ahead) => landingOn(ahead, ahead.first.cards.slice(-1)),
  digs: ({ first, later }) =>
    first.source[0] === COLUMN && homed(later).filter((card) => first.beneath.includes(card, 1)),
  frees: ({ first, shifts }) =>
    uncovered(first).filter((card) => shifts.some((step) => [...step.cards, ...step.sentHome].includes(card))),
  "makes-room": (ahead) => landingOn(ahead, uncovered(ahead.first)),
  "seats-king": ({ first }) => first.target[0] === COLUMN && !first.base.length && rank(first.card) === KING,
  "towards-turning": (ahead) => isNeededFor(ahead, turnsOver),
  "towards-emptying": (ahead) => isNeededFor(ahead, empties),
  "goes-home": ({ first }) => first.goesHome,
  orders: ({ first: { source, target, base, beneath } }) =>
    source[0] === COLUMN &&
    target[0] === COLUMN &&
    base.length > 0 &&
    beneath.slice(0, 1).every((card) => rank(card) !== rank(base[0])),
};
