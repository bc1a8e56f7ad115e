// @ts-check
// Tells the board what a state has changed.

/** @import { Card } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { State } from "../state/transitions.js" */
/** @import { Change } from "./board.js" */
import { code, DOWN, isDown, top } from "../rules/cards.js";
import { STOCK, WASTE } from "../rules/position.js";
import { labelOf, runFrom } from "./elements.js";
import { shake } from "./motion.js";

/** A card that only turned over has not arrived. @param {Position} before @param {Position} after @param {string[]} piles */
const arrivals = (before, after, piles) =>
  piles
    .filter((pile) => pile !== WASTE)
    .flatMap((pile) =>
      after[pile].filter(
        (card) => !isDown(card) && !before[pile].includes(card) && !before[pile].includes(card + DOWN),
      ),
    );

/** @param {Parts<"board" | "words">} parts @returns {(state: State, before?: State) => void} */
export function boardDrawer({ board, words }) {
  /** @type {Position} */
  let drawn = {};
  /** The cards that the last move or undo brought to another pile. @type {Card[]} */
  let arrived = [];

  /** An empty pile needs something to stand on, and to put a card on. @param {string} name @param {boolean} isEmpty */
  function markIfEmpty(name, isEmpty) {
    const pile = board.piles[name];
    pile.querySelector(".place")?.remove();
    if (!isEmpty || pile.matches('[data-pile^="p"], .pairs')) return;
    const marker = Object.assign(document.createElement("button"), { type: "button", className: "place" });
    marker.tabIndex = -1;
    marker.setAttribute("aria-label", words.say("empty", { pile: labelOf(pile) }));
    pile.append(marker);
  }

  return ({ attempt: { play }, step, hint, held }, before) => {
    const { position } = play;
    const isNewStep = step !== before?.step;
    if (!isNewStep && position === drawn && hint === before.hint) return;
    const isDeal =
      isNewStep && (step.verb.startsWith("deal") || (step.verb === "restart" && play !== before?.attempt.play));
    const isAnotherHand = play.hand !== before?.attempt.play.hand;
    const changed = play.rules.piles.filter(
      (pile) => isAnotherHand || (position[pile] !== drawn[pile] && `${position[pile]}` !== `${drawn[pile]}`),
    );
    /** @param {Card} card */
    const elementOf = (card) => board.card(play.labels.name(card));

    /** @type {Change} */
    const change = {};
    for (const pile of changed) {
      change[pile] = position[pile].map((card) => [play.labels.name(card), code(card)]);
      const isEmpty = !position[pile].length;
      if (pile !== STOCK && (!before || isEmpty !== !drawn[pile].length)) markIfEmpty(pile, isEmpty);
    }
    if (changed.length) arrived = isDeal || isAnotherHand || !step.verb ? [] : arrivals(drawn, position, changed);
    drawn = position;

    const refused = step.refused === undefined ? undefined : elementOf(step.refused);
    const lifted = held ? elementOf(held.card ?? top(position[held.pile])) : undefined;
    const motion = isDeal ? "deal" : isAnotherHand ? "none" : "glide";
    board.show(change, { hint, held: lifted, refused, last: arrived.map(elementOf) }, motion);
    if (isNewStep && refused) shake(runFrom(refused));
  };
}
