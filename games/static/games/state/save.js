// @ts-check
// The game in progress as text, and back. docs/formats.md has the layouts.

/** @import { Variant } from "../rules/variants.js" */
/** @import { Game } from "./game.js" */
import { readHandNumber } from "../rules/deals.js";
import { performAll, readIntention } from "../rules/input.js";
import { deal, following, withAutoplay } from "../rules/play.js";
import { continued, readToken, signedGame } from "./game.js";

/** @typedef {{ game: Game, ms: number, replaced?: Save | null }} Save */

/** @param {Save} save @returns {string} */
export function writeSave({ game: { play, signed, ...rest }, ms, replaced }) {
  const { hand, log, cursor, autoplay, helped, elapsedMs } = play;
  // With these, a tab that is still on version 1 follows the confirmed moves.
  const released = { token: signed?.token ?? "", play: signed?.id ?? "", queue: [] };
  return JSON.stringify({
    version: 2,
    ...released,
    ms: Math.round(ms),
    hand,
    log,
    cursor,
    autoplay,
    helped,
    elapsedMs,
    ...rest,
    ...(replaced && { replaced: writeSave({ game: replaced.game, ms: replaced.ms }) }),
  });
}

/** Null if it is damaged. @param {Variant} variant @param {string} text @param {string} spareSecret @returns {Save | null} */
export function readSave(variant, text, spareSecret) {
  try {
    const save = JSON.parse(text);
    if (!Number.isSafeInteger(save.ms)) return null;
    const ms = Math.max(save.ms, 0);
    const game = save.version > 1 ? fromVersion2(variant, save) : fromVersion1(variant, save, ms, spareSecret);
    const replaced = save.replaced ? readSave(variant, save.replaced, spareSecret) : null;
    return game && { game: { ...game, paused: Boolean(save.paused), shown: Boolean(save.shown) }, ms, replaced };
  } catch {
    return null;
  }
}

/** A token, and the input that had not reached the server. @param {Variant} variant @param {any} save @param {number} ms @param {string} secret */
function fromVersion1(variant, { token, queue }, ms, secret) {
  const game = signedGame(readToken(variant, token), secret);
  const play = performAll(
    game.play,
    queue.map((/** @type {string} */ text) => readIntention(text, game.play)),
  );
  return play === game.play ? game : continued(game, play, ms, game.touchedAt + ms - game.play.elapsedMs);
}

/** @param {Variant} variant @param {any} save @returns {Game | null} */
function fromVersion2(variant, save) {
  const { token, hand, log, cursor, elapsedMs, secret, begun, agains, stamp, dealtAt, touchedAt, splits, level, par } =
    save;
  const signed = token ? readToken(variant, token) : null;
  const isWhole = [cursor, elapsedMs, agains, dealtAt, touchedAt].every(
    (number) => Number.isSafeInteger(number) && number >= 0,
  );
  if (!isWhole || !hand || !/^[\da-f]{32}$/.test(secret) || hand !== (signed?.play.hand ?? readHandNumber(`${hand}`)))
    return null;
  const start = signed && !agains ? signed.play : deal(variant, hand);
  const play = {
    ...following(withAutoplay(start, Boolean(save.autoplay)), log, cursor),
    elapsedMs,
    helped: Boolean(save.helped),
  };
  return {
    play,
    signed,
    secret,
    begun,
    agains,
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
