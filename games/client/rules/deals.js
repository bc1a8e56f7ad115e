// @ts-check
// Numbered hands, shuffled as in Windows FreeCell.

/** @import { Cards } from "./cards.js" */

export const LAST_HAND = 99999;

/** @param {Cards} deck @param {number} hand */
export function shuffled(deck, hand) {
  const left = [...deck];
  let seed = hand;
  return deck.map(() => {
    seed = (214013 * seed + 2531011) % 2 ** 31;
    const index = (seed >> 16) % left.length;
    const card = left[index];
    left[index] = left[left.length - 1];
    left.pop();
    return card;
  });
}

/** A number as people copy it, or 0 if it is not one of the hands. @param {string} typed */
export function readHandNumber(typed) {
  const text = typed.replace(/\p{Cf}/gu, "").normalize("NFKC");
  const digits =
    /^(?:[^#]{0,80}(?:#|no)|(?!-))\D{0,80}(\d{1,12}|\d{1,3}[ ,.'’]\d{3})(?:[ -/:-@»”’\]]\D{0,80})?$/i.exec(
      text.trim(),
    )?.[1] ?? "";
  const hand = Number(digits.replace(/\D/, ""));
  return hand <= LAST_HAND ? hand : 0;
}

/** After the last comes the first. @param {number} hand */
export const nextHand = (hand) => (hand % LAST_HAND) + 1;
