// @ts-check
// The rules of input: what a tap, a drop or a key means, and what comes of a batch of them.

/** @import { Card } from "./cards.js" */
/** @import { Play } from "./play.js" */
/** @import { Move, Pile } from "./position.js" */
/** @import { IllegalMoveError } from "./rules.js" */
import { top } from "./cards.js";
import { backTo, isWon, move, redo } from "./play.js";
import { asItLies, FOUNDATION, find, isTurn, TURN } from "./position.js";
import { refusalOf, refuseIf } from "./rules.js";

/** @typedef {{ verb: string, card?: Card, target?: Pile, cursor?: number, source?: Pile }} Intention */
/** @typedef {{ play: Play, refusal?: IllegalMoveError, refused?: Card }} Effect */

/** @type {Record<string, (play: Play, cursor: number) => Play>} */
const STEPS = {
  undo: (play) => backTo(play, play.cursor - 1),
  redo,
  restart: (play) => backTo(play, 0),
  rewind: backTo,
  helped: (play) => ({ ...play, helped: true }),
};

/** What is no intention does nothing, as a hint does. @param {string} text @param {Play} play @returns {Intention} */
export function readIntention(text, play) {
  const [verb, first, second] = text.split(" ");
  const card = play.labels.cards.get(first);
  const target = play.rules.piles.find((pile) => pile === second);
  if (verb === "turn" || verb in STEPS) return { verb, cursor: Number(first) || 0 };
  if (card !== undefined && (verb === "tap" || (verb === "move" && target))) return { verb, card, target };
  if (verb !== "shift" || !target || !play.position[first]) return { verb: "hint" };
  return { verb, source: first, target: target === first ? undefined : target };
}

/** @param {Play} play @param {Intention} intention @returns {Effect} */
export function perform(play, { verb, card, target, cursor = 0, source }) {
  if (isWon(play) || verb === "hint") return { play };
  if (verb in STEPS) return { play: STEPS[verb](play, cursor) };
  let lead = card === undefined ? card : asItLies(play.position, card);
  let after = play;
  const refusal = refusalOf(() => {
    if (source) lead = leadOfShift(play, source, target);
    after = lead === undefined ? move(play, TURN) : moveCard(play, lead, target);
  });
  return refusal ? { play, refusal, refused: lead } : { play: after };
}

/** A refused drop cancels the rest, unless autoplay had taken its card. @param {Play} start @param {Intention[]} batch */
export function performAll(start, batch) {
  let play = start;
  for (const intention of batch) {
    const effect = perform(play, intention);
    if (effect.refusal && intention.target && effect.refusal.reason !== "STAYS_HOME") break;
    play = effect.play;
  }
  return play;
}

/** The legal moves that this card leads. @param {Play} play @param {Card} card */
export function optionsFor({ rules, position }, card) {
  const [source, size] = find(position, card);
  return rules.legalMoves(position).filter((one) => !isTurn(one) && one[0] === source && one[2] === size);
}

/** Keys name two piles and no card. They mean the longest run that fits. @param {Play} play @param {Pile} source @param {Pile} [target] */
function leadOfShift({ rules, position }, source, target) {
  const cards = position[source];
  refuseIf(!cards.length, "NO_SUCH_MOVE");
  for (let size = cards.length; target && size > 1; size--) {
    const refusal = refusalOf(() => rules.check(position, [source, target, size]));
    if (!refusal || refusal.reason === "RUN_TOO_LONG") return top(cards, size);
  }
  return top(cards);
}

/** @param {Play} play @param {Card} card @param {Pile} [target] */
function moveCard(play, card, target) {
  const { rules, position } = play;
  const [source, size] = find(position, card);
  if (target) {
    const aimed = rules.aim(position, [source, target, size]);
    return aimed[1] === aimed[0] ? play : move(play, aimed);
  }
  if (source[0] === FOUNDATION) return play;
  const best = rules.bestPlace(position, optionsFor(play, card));
  if (!best) rules.checkTap(position, source, size);
  refuseIf(!best, "NOWHERE_TO_GO");
  return move(play, /** @type {Move} */ (best));
}
