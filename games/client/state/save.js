// @ts-check
// The game in progress as text, and back. docs/formats.md has the layouts.

/** @import { Variant } from "../rules/variants.js" */
/** @import { Attempt } from "./attempt.js" */
import { readHandNumber } from "../rules/deals.js";
import { performAll, readIntention } from "../rules/input.js";
import { deal, following, isWon, withAutoplay } from "../rules/play.js";
import { continued, readToken, signedAttempt } from "./attempt.js";

/** @typedef {{ attempt: Attempt, ms: number, left?: Left | null }} Save */
/** @typedef {{ attempt: Attempt, ms: number, slot: string, until: number }} Left A game that can be brought back to its slot, until the table's game has more moves than that. */

/** A slip is often noticed only after a stray tap or two on the new cards. */
export const MOVES_TO_TAKE_BACK = 3;

/** @param {Save} save @param {object} [more] @returns {string} */
export function writeSave({ attempt: { play, signed, ...rest }, ms, left }, more) {
  const { variant, hand, log, cursor, autoplay, helped, hints, elapsedMs } = play;
  return JSON.stringify({
    version: 3,
    ...{ variant: variant.name, token: signed?.token ?? "", ms: Math.round(ms), won: isWon(play) },
    ...{ hand, log, cursor, autoplay, helped, hints, elapsedMs },
    ...rest,
    agains: 0, // Without it, a tab of version 2 would take the save for damaged, and write over it.
    ...(left && { replaced: writeSave(left, { slot: left.slot, until: left.until }) }),
    ...more,
  });
}

/** Null if it is damaged. @param {Variant} variant @param {string} text @param {string} spareSecret @returns {Save | null} */
export function readSave(variant, text, spareSecret) {
  try {
    const save = JSON.parse(text);
    if (!Number.isSafeInteger(save.ms)) return null;
    const ms = Math.max(save.ms, 0);
    const attempt = save.version > 1 ? fromVersion2(variant, save) : fromVersion1(variant, save, ms, spareSecret);
    const other = save.replaced ? readSave(variant, save.replaced, spareSecret) : null;
    const { slot = variant.name, until = MOVES_TO_TAKE_BACK } = other ? JSON.parse(save.replaced) : {};
    const left = other && { attempt: other.attempt, ms: other.ms, slot, until };
    return attempt && { attempt: { ...attempt, paused: Boolean(save.paused), shown: Boolean(save.shown) }, ms, left };
  } catch {
    return null;
  }
}

/** A token, and the input that had not reached the server. @param {Variant} variant @param {any} save @param {number} ms @param {string} secret */
function fromVersion1(variant, { token, queue }, ms, secret) {
  const attempt = signedAttempt(readToken(variant, token), secret);
  const play = performAll(
    attempt.play,
    queue.map((/** @type {string} */ text) => readIntention(text, attempt.play)),
  );
  return play === attempt.play
    ? attempt
    : continued(attempt, play, ms, attempt.touchedAt + ms - attempt.play.elapsedMs);
}

/** Version 3 only adds to it. @param {Variant} variant @param {any} save @returns {Attempt | null} */
function fromVersion2(variant, save) {
  const { token, hand, log, cursor, elapsedMs, secret, begun, stamp, dealtAt, touchedAt, splits, level, par } = save;
  // In version 2 a hand could be dealt again under its token, which then tells of other moves.
  const signed = token && !save.agains ? readToken(variant, token) : null;
  const isWhole = [cursor, elapsedMs, dealtAt, touchedAt].every(
    (number) => Number.isSafeInteger(number) && number >= 0,
  );
  if (!isWhole || !hand || !/^[\da-f]{32}$/.test(secret) || hand !== (signed?.play.hand ?? readHandNumber(`${hand}`)))
    return null;
  const start = signed?.play ?? deal(variant, hand);
  const play = {
    ...following(withAutoplay(start, Boolean(save.autoplay)), log, cursor),
    elapsedMs,
    helped: Boolean(save.helped),
    hints: `${save.hints ?? start.hints}`,
  };
  return {
    play,
    signed,
    secret,
    begun,
    stamp,
    dealtAt,
    touchedAt,
    splits: `${splits}`,
    level,
    par,
    paused: false,
    shown: false,
  };
}
