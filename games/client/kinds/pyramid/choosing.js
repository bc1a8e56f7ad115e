// @ts-check
// A tap chooses a card, and a tap on its partner removes both.

/** @import { Rules } from "../../rules/rules.js" */
import { KING, rank, top } from "../../rules/cards.js";
import { isTurn } from "../../rules/position.js";
import { DISCARD, PAIR, ROWS } from "./rules.js";

/** @type {NonNullable<Rules["choose"]>} */
export function choose({ attempt: { play }, held, hint }, pile, card) {
  if (card === undefined || pile === DISCARD || held?.pile === pile) return {};
  const { position, labels } = play;
  const lit = hint && !isTurn(hint) ? hint.slice(0, 2) : [];
  const followsHint = lit.includes(pile) && (!held || lit.includes(held.pile));
  const isFree = card === top(position[pile]) && !ROWS.isCovered(position, pile);
  if (isFree && rank(card) === KING) return { text: `move ${labels.name(card)} ${DISCARD}` };
  // A card that is not free brings the reason.
  if (!isFree || followsHint) return { text: `tap ${labels.name(card)}` };
  if (!held) return { held: { pile, card } };
  const first = top(position[held.pile]);
  // Somebody who has added wrongly is told so, and somebody who has changed their mind goes on from this card.
  const isPair = rank(first) + rank(card) === PAIR;
  return { text: `move ${labels.name(first)} ${pile}`, held: isPair ? undefined : { pile, card } };
}
