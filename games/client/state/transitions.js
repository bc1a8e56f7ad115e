// @ts-check
// All that can happen to the table, as pure functions from one state to the next.

/** @import { Card } from "../rules/cards.js" */
/** @import { Intention } from "../rules/input.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Move, Pile } from "../rules/position.js" */
/** @import { IllegalMoveError } from "../rules/rules.js" */
/** @import { Hint } from "../solver/coach.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Left, Save } from "./save.js" */
import { optionsFor, perform, readIntention } from "../rules/input.js";
import { unpackMove } from "../rules/packing.js";
import { isWon, withAutoplay } from "../rules/play.js";
import { asItLies, find, isTurn, leadCard } from "../rules/position.js";
import { continued, isSamePlay, isUnsent, readToken, signedAttempt } from "./attempt.js";
import { MOVES_TO_TAKE_BACK } from "./save.js";

/**
 * @typedef {object} State
 * @property {Attempt} attempt
 * @property {number} ms The clock.
 * @property {number} tick When the clock was last read.
 * @property {boolean} hidden
 * @property {string} slot Where the game is saved. state/slots.js explains slots.
 * @property {boolean} isSaved A tab that only looks at a hand leaves the slot alone, until the first move.
 * @property {"up" | "doubt" | "down"} link In doubt on a page that the service worker had stored.
 * @property {boolean} isUnchecked Whether the server has yet to see a restored save.
 * @property {boolean} wantsHint
 * @property {Step} step
 * @property {Notice | null} notice
 * @property {Move | null} hint
 * @property {string} panel The server's markup for a lost position or a search under way.
 * @property {{ pile: Pile, card?: Card } | null} held The first half of a move in two steps.
 * @property {Left | null} left The game that was left last, or as it was before a restart.
 */

/** @typedef {{ verb: string, refused?: Card, wentBack?: number }} Step What the player last did. */
/** @typedef {{ refusal?: IllegalMoveError, word?: string, text?: string, reason?: string, peeks?: boolean }} Notice */
/** @typedef {{ token: string, problem: string, notice: string, hint: string, panel: string, search?: string, reason?: string, peeks?: boolean, level: number, par: number }} Answer */

/**
 * What the store adds to every event, so that no transition reads a clock or draws a number.
 * @typedef {{ tick: number, now: number, stamp: string, secret: string, autoplay: boolean }} Moment
 */

/**
 * @typedef {{ type: "input", text: string }
 *   | { type: "choose", pile: Pile, card?: Card }
 *   | { type: "choosePile", pile: Pile }
 *   | { type: "opened", slot: string, save: Save, verb: string, isSaved: boolean }
 *   | { type: "left", left: Left }
 *   | { type: "hinted", hint: Hint | null }
 *   | { type: "told", text: string }
 *   | { type: "answered", sent: State, answer: Answer }
 *   | { type: "savedElsewhere", save: Save }
 *   | { type: "pause" | "hide", on: boolean }
 *   | { type: "tick" | "waiting" | "putBack" | "unreachable" | "shown" }} Event
 */

const QUIET = { wantsHint: false, notice: null, hint: null, panel: "", held: null };

/** @param {Attempt} attempt @param {Partial<State>} rest @returns {State} */
export function initial(attempt, rest) {
  const step = { verb: "" };
  return {
    ...QUIET,
    attempt,
    step,
    ms: attempt.play.elapsedMs,
    tick: 0,
    hidden: false,
    slot: attempt.play.variant.name,
    isSaved: false,
    link: "up",
    isUnchecked: false,
    left: null,
    notice: lostHand(attempt),
    ...rest,
  };
}

/** @param {State} state */
export const acceptsMoves = ({ attempt }) => !attempt.paused && !isWon(attempt.play);
/** @param {State} state */
export const awaitsServer = (state) => isUnsent(state.attempt) || state.isUnchecked || state.wantsHint;

/** The level of a hand that cannot be won, as in games/solver/catalogue.py. */
export const LOST = 6;
/** @param {{ play: Play, level: number }} game */
const lostHand = ({ play, level }) =>
  level === LOST || play.variant.lostHands.includes(play.hand) ? { word: "lostHand" } : null;

/** @param {State} before @param {Event} event @param {Moment} moment @returns {State} */
export function reduce(before, event, moment) {
  const isRunning = before.attempt.play.log && acceptsMoves(before) && !before.hidden;
  const state = { ...before, tick: moment.tick, ms: before.ms + (isRunning ? moment.tick - before.tick : 0) };
  const { attempt } = state;
  switch (event.type) {
    case "input":
      return input(state, event.text, moment);
    case "choose":
      return choose(state, event, moment);
    case "choosePile":
      return choosePile(state, event.pile, moment);
    case "putBack":
      return { ...state, held: null, step: { verb: "putBack" } };
    case "opened": {
      const { slot, save, verb, isSaved } = event;
      return { ...state, ...QUIET, left: null, ...save, slot, isSaved, notice: lostHand(save.attempt), step: { verb } };
    }
    case "left":
      return { ...state, left: event.left };
    case "waiting":
      return state.wantsHint && !state.panel ? { ...state, notice: { word: "checking" } } : state;
    case "hinted":
      return hinted(state, event.hint, moment);
    case "told":
      return { ...state, notice: { text: event.text } };
    case "answered": {
      const notice = state.link === "down" && state.notice?.word === "noHint" ? null : state.notice;
      return answered({ ...state, notice, link: "up", isUnchecked: false }, event.sent, event.answer);
    }
    case "unreachable":
      return { ...state, link: "down" };
    case "savedElsewhere":
      return adopted(state, event.save);
    case "pause":
      return { ...state, attempt: { ...attempt, paused: event.on && !isWon(attempt.play) } };
    case "hide":
      return { ...state, hidden: event.on };
    case "shown":
      return { ...state, attempt: { ...attempt, shown: true } };
    default:
      return state;
  }
}

/** @param {State} state @param {string} text @param {Moment} moment @returns {State} */
function input(state, text, moment) {
  if (!acceptsMoves(state)) return state;
  const play = withAutoplay(state.attempt.play, moment.autoplay);
  if (text === "hint") {
    const attempt = { ...state.attempt, play };
    return { ...state, ...QUIET, attempt, step: { verb: text }, wantsHint: true, panel: state.panel };
  }
  const meant = readIntention(text, play);
  const { hint } = state;
  const intention = hint && meant.verb === "tap" && isLit(play, hint, meant.card) ? following(play, hint) : meant;
  const { play: after, refusal, refused } = perform(play, intention);
  const attempt = after === play ? state.attempt : continued(state.attempt, after, state.ms, moment.now);
  if (text === "helped") return { ...state, attempt, notice: null };
  const wentBack = intention.verb === "rewind" && state.panel ? play.cursor - after.cursor : 0;
  const step = { verb: intention.verb, refused, wentBack };
  const isRestart = text === "restart" && after !== play;
  const swept = isRestart
    ? { attempt: state.attempt, ms: state.ms, slot: state.slot, until: MOVES_TO_TAKE_BACK }
    : null;
  // A restart leaves the offer as it is while there are only a few moves to lose.
  const kept = state.left && after.cursor <= state.left.until ? state.left : null;
  return {
    ...state,
    ...QUIET,
    attempt,
    step,
    // Going back from a lost game shows the better move.
    wantsHint: wentBack > 0,
    notice: refusal ? { refusal } : null,
    left: kept && !(swept && play.cursor > MOVES_TO_TAKE_BACK) ? kept : swept,
    isSaved: state.isSaved || (attempt.begun && attempt !== state.attempt),
  };
}

/** A hint lights the cards to move and the one to put them on. @param {Play} play @param {Move} hint @param {Card} [card] */
function isLit({ position }, hint, card) {
  const lit = [...position[hint[0]].slice(-hint[2]), ...position[hint[1]].slice(-1)];
  return card !== undefined && lit.includes(card);
}

/** @param {Play} play @param {Move} hint @returns {Intention} */
const following = (play, hint) =>
  isTurn(hint) ? { verb: "turn" } : { verb: "tap", card: leadCard(play.position, hint), target: hint[1] };

/** A hint of the browser's own. @param {State} state @param {Hint | null} hint @param {Moment} moment @returns {State} */
function hinted(state, hint, moment) {
  if (!hint) return { ...state, ...QUIET, notice: { word: "noHint" } };
  const { move, hints, ...notice } = hint;
  const play = { ...state.attempt.play, hints };
  const attempt = play.helped
    ? { ...state.attempt, play }
    : continued(state.attempt, { ...play, helped: true }, state.ms, moment.now);
  return { ...state, ...QUIET, attempt, hint: move, notice };
}

/** A card, or an empty pile, as one half of a move. @param {State} state @param {{ pile: Pile, card?: Card }} chosen @param {Moment} moment @returns {State} */
function choose(state, { pile, card }, moment) {
  const { play } = state.attempt;
  if (play.rules.choose && acceptsMoves(state)) {
    const { text, held = null } = play.rules.choose(state, pile, card);
    const verb = held ? "pick" : state.held ? "putBack" : "";
    return { ...(text ? input(state, text, moment) : { ...state, step: { verb } }), held };
  }
  if (state.held && state.held.pile !== pile) return choosePile(state, pile, moment);
  const { hint } = state;
  if (hint && !state.held && pile === hint[1] && (card === undefined || isLit(play, hint, card)))
    return input(state, isTurn(hint) ? "turn" : `tap ${play.labels.name(leadCard(play.position, hint))}`, moment);
  if (card === undefined || !acceptsMoves(state)) return state;
  if (hint && !isTurn(hint) && card !== leadCard(play.position, hint) && isLit(play, hint, card))
    return choose(state, { pile, card: leadCard(play.position, hint) }, moment);
  const lying = asItLies(play.position, card);
  // A tap on a card that cannot move brings the reason.
  if (state.held?.card === card || !optionsFor(play, lying).length)
    return input(state, `tap ${play.labels.name(card)}`, moment);
  return { ...state, held: { pile: find(play.position, lying)[0], card }, step: { verb: "pick" } };
}

/** @param {State} state @param {Pile} pile @param {Moment} moment @returns {State} */
function choosePile(state, pile, moment) {
  const { held } = state;
  const { position, labels, rules } = state.attempt.play;
  if (!acceptsMoves(state)) return state;
  if (rules.choose) return choose(state, { pile, card: position[pile].at(-1) }, moment);
  if (!held) return position[pile].length ? { ...state, held: { pile }, step: { verb: "pick" } } : state;
  // As in Windows, a column's last card stands for as much of its run as fits the other's.
  const isShift = held.card === undefined || (held.card === position[held.pile].at(-1) && position[pile].length);
  return input(
    state,
    isShift ? `shift ${held.pile} ${pile}` : `move ${labels.name(Number(held.card))} ${pile}`,
    moment,
  );
}

/** @param {State} state @param {State} sent The state that the request told of. @param {Answer} answer @returns {State} */
function answered(state, sent, answer) {
  const { attempt } = state;
  // Another hand or another tab's game is on the table by now.
  if (attempt.secret !== sent.attempt.secret || attempt.signed?.token !== sent.attempt.signed?.token) return state;
  // The log is enough without a token, as after the site has lost its key.
  if (answer.problem === "token") return { ...state, attempt: { ...attempt, signed: null } };
  const signed = readToken(attempt.play.variant, answer.token);
  const facts = { level: answer.level, par: answer.par };
  if (answer.problem) {
    const judged = {
      ...signedAttempt(signed, attempt.secret),
      ...facts,
      secret: attempt.secret,
      touchedAt: attempt.touchedAt + 1,
    };
    return { ...state, ...QUIET, attempt: judged, notice: { text: answer.notice }, step: { verb: "" } };
  }
  const { helped, plan, elapsedMs } = signed.play;
  const { hints } = attempt.play.hints === sent.attempt.play.hints ? signed.play : attempt.play;
  const isFinal = isWon(signed.play);
  const play = { ...attempt.play, plan, hints, helped: helped || attempt.play.helped, ...(isFinal && { elapsedMs }) };
  const confirmed = {
    ...state,
    // Of a hand dealt by its number, only the server knows the level.
    notice: (answer.level !== attempt.level && lostHand({ play, ...facts })) || state.notice,
    ms: isFinal ? elapsedMs : state.ms,
    attempt: { ...attempt, ...facts, play, signed },
  };
  if (!state.wantsHint || !sent.wantsHint || attempt.play.position !== sent.attempt.play.position) return confirmed;
  const notice = answer.notice ? { text: answer.notice, reason: answer.reason, peeks: answer.peeks } : null;
  return {
    ...confirmed,
    wantsHint: false,
    notice,
    hint: answer.hint ? unpackMove(answer.hint) : null,
    panel: answer.panel,
  };
}

/** @param {State} state @param {Save} save @returns {State} */
function adopted(state, { attempt, ms, left = null }) {
  const own = state.attempt;
  if (!state.isSaved && (attempt.play.hand !== own.play.hand || attempt.shown)) return { ...state, step: { verb: "" } };
  const isSame = isSamePlay(attempt, own);
  // The other tab had not seen this one's last move. A new object makes the game be saved again.
  if (isSame && attempt.touchedAt < own.touchedAt) return { ...state, attempt: { ...own } };
  const isUnmoved = isSame && attempt.play.log === own.play.log && attempt.play.cursor === own.play.cursor;
  if (!isUnmoved) return { ...state, ...QUIET, attempt, ms, left, isSaved: true, step: { verb: "" } };
  const play = { ...attempt.play, position: own.play.position };
  return { ...state, attempt: { ...attempt, play }, ms: Math.max(ms, state.ms), left };
}
