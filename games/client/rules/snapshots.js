// @ts-check
// A position as the text that a token holds.

/** @import { Labels } from "./labels.js" */
/** @import { Pile, Position } from "./position.js" */
import { DOWN, isDown } from "./cards.js";
import { PASSES } from "./position.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FACE_DOWN = 128;
const NEXT_PILE = "\xff";

/** @param {Labels} labels @param {Position} position */
export const snapshotOf = (labels, position) =>
  packedPiles(labels, position) + (position[PASSES] ? `~${position[PASSES]}` : "");

/** @param {Labels} labels @param {Position} position */
function packedPiles({ dealt, hasSecrets }, position) {
  const piles = Object.values(position);
  if (!hasSecrets) return piles.map((cards) => cards.map((card) => LETTERS[card]).join("")).join("-");
  const rows = piles.map((cards) =>
    String.fromCharCode(...cards.map((card) => dealt.indexOf(card % DOWN) + (isDown(card) ? FACE_DOWN : 0))),
  );
  return btoa(rows.join(NEXT_PILE)).replaceAll("+", "-").replaceAll("/", "_");
}

/** Throws unless the text holds each of the hand's cards once. @param {Labels} labels @param {readonly Pile[]} piles @param {string} text @returns {Position} */
export function positionFrom({ dealt, hasSecrets }, piles, text) {
  const [snapshot, passes] = text.split("~");
  const rows = hasSecrets
    ? atob(snapshot.replaceAll("-", "+").replaceAll("_", "/")).split(NEXT_PILE)
    : snapshot.split("-");
  /** @param {number} byte */
  const placed = (byte) => dealt[byte % FACE_DOWN] + (byte < FACE_DOWN ? 0 : DOWN);
  const all = rows.map((row) =>
    [...row].map((sign) => (hasSecrets ? placed(sign.charCodeAt(0)) : LETTERS.indexOf(sign))),
  );
  const cards = all.flat().map((card) => card % DOWN);
  if (cards.sort().join() !== [...dealt].sort().join()) throw new RangeError("Not this hand's cards");
  const position = Object.fromEntries(piles.map((pile, index) => [pile, [...all[index]]]));
  return passes ? { ...position, [PASSES]: Number(passes) } : position;
}
