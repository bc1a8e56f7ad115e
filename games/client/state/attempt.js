// @ts-check
// A play, with what the site knows about it and the rules do not. The server's twin has the same name.

/** @import { Play } from "../rules/play.js" */
/** @import { Variant } from "../rules/variants.js" */
import { readHandNumber } from "../rules/deals.js";
import { MOVE_WIDTH } from "../rules/packing.js";
import { cleared, deal, seconds, sharedMoves, withAutoplay } from "../rules/play.js";
import { positionFrom, snapshotOf } from "../rules/snapshots.js";

/**
 * @typedef {object} Signed What the server has confirmed.
 * @property {string} token
 * @property {string} id The play id, or empty before the first move.
 * @property {Play} play
 * @property {number} dealtAt
 * @property {number} touchedAt
 * @property {string} splits
 */

/**
 * @typedef {object} Attempt
 * @property {Play} play
 * @property {Signed | null} signed
 * @property {string} secret The play id is its hash, unless the token came with an id.
 * @property {boolean} begun Whether a move was ever made, which makes leaving a loss.
 * @property {string} stamp The last time that the server had signed when the hand was dealt.
 * @property {number} dealtAt
 * @property {number} touchedAt
 * @property {string} splits
 * @property {boolean} paused
 * @property {boolean} shown Whether the player has seen the win's XP, so that it is not resumed.
 * @property {number} level
 * @property {number} par
 */

const LONGEST_TOKEN = 40000;
const AT_REST = { paused: false, shown: false, level: 0, par: 0 };

/** Throws at a token of another shape. docs/formats.md has the layout. @param {Variant} variant @param {string} token @returns {Signed} */
export function readToken(variant, token) {
  const fields = token.split(":")[0].split(".");
  const [, name, hand, id, dealtAt, touchedAt, ms, helped, cursor, snapshot, log, plan = "", autoplay, splits = ""] =
    fields;
  if (name !== variant.name || !readHandNumber(hand) || log === undefined || token.length > LONGEST_TOKEN) {
    throw new RangeError("Not a token");
  }
  const start = withAutoplay(deal(variant, Number(hand)), autoplay !== "0");
  const position = positionFrom(start.labels, start.rules.piles, snapshot);
  const play = {
    ...start,
    position,
    log,
    plan,
    hints: fields[14] ?? "",
    cursor: Number(cursor),
    elapsedMs: Number(ms),
    helped: helped === "1",
  };
  return { token, id, play, dealtAt: Number(dealtAt), touchedAt: Number(touchedAt), splits };
}

/** @param {Signed} signed @param {string} secret For a play that has no id yet. @returns {Attempt} */
export function signedAttempt(signed, secret) {
  const { id, play, dealtAt, touchedAt, splits } = signed;
  return { ...AT_REST, play, signed, secret: id || secret, begun: Boolean(id), stamp: "", dealtAt, touchedAt, splits };
}

/** @param {Play} play @param {{ secret: string, stamp: string, now: number }} at @returns {Attempt} */
export function dealtAttempt(play, { secret, stamp, now }) {
  return { ...AT_REST, play, signed: null, secret, begun: false, stamp, dealtAt: now, touchedAt: now, splits: "" };
}

/** The game after some input, at that reading of its clock. @param {Attempt} attempt @param {Play} after @param {number} ms @param {number} now @returns {Attempt} */
export function continued(attempt, after, ms, now) {
  const play = { ...after, elapsedMs: Math.round(ms) };
  const home = cleared(play);
  const splits = home === cleared(attempt.play) ? attempt.splits : withSplit(attempt.splits, home, seconds(play));
  return {
    ...attempt,
    play,
    splits,
    begun: attempt.begun || Boolean(play.log),
    touchedAt: Math.max(now, attempt.touchedAt + 1),
  };
}

/** Progress that was taken back is forgotten, so there is at most one split for each card. @param {string} text @param {number} cards @param {number} second */
function withSplit(text, cards, second) {
  const splits = text.split("_").map((pair) => pair.split("-").map(Number));
  const since = splits.find(([count]) => count >= cards)?.[1] ?? second;
  const kept = [...splits.filter(([count]) => count < cards), [cards, since]];
  return kept
    .filter(([count]) => count)
    .map((pair) => pair.join("-"))
    .join("_");
}

/** @param {Attempt} one @param {Attempt} other */
export const isSamePlay = (one, other) =>
  one.secret === other.secret || Boolean(one.signed?.id && one.signed.id === other.signed?.id);

/** @param {Attempt} attempt */
export function isUnsent({ play, signed }) {
  const known = signed?.play;
  return play.log !== known?.log || play.cursor !== known.cursor || play.helped !== known.helped;
}

/**
 * What has changed since the token, as the form that docs/interface.md describes.
 * @param {Attempt} attempt
 * @param isWhole Whether to repeat the moves that the token has, so that the form can do without it.
 * @returns {Record<string, string | number>}
 */
export function changeOf({ play, signed, begun, secret, stamp, dealtAt, touchedAt, splits }, isWhole = false) {
  const kept = signed && !isWhole ? sharedMoves(signed.play.log, play.log) : 0;
  return {
    token: signed?.token ?? "",
    ...((isWhole || !signed) && { hand: play.hand, stamp, dealt_at: dealtAt }),
    secret: begun ? secret : "",
    kept,
    moves: play.log.slice(kept * MOVE_WIDTH),
    cursor: play.cursor,
    seen: snapshotOf(play.labels, play.position),
    autoplay: play.autoplay ? "on" : "off",
    helped: Number(play.helped),
    ms: play.elapsedMs,
    at: touchedAt,
    ...((isWhole || play.hints !== signed?.play.hints) && play.hints && { hints: play.hints }),
    splits,
  };
}
