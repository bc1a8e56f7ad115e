// @ts-check
// Draws the cards from the state. Their elements last, so focus and flights survive.

/** @import { Card } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { State } from "../state/transitions.js" */
/** @import { Words } from "../widgets/words.js" */
import { code, DOWN, isDown, top } from "../rules/cards.js";
import { CELL, COLUMN, isTurn, leadCard, STOCK, WASTE } from "../rules/position.js";
import { all, cardsIn, labelOf, pileName, runFrom, setAttribute } from "./elements.js";
import { bindFit } from "./fit.js";
import { dealOut, glide, paint, shake } from "./motion.js";

/** @typedef {ReturnType<typeof createBoard>} Board */

/** A card that only turned over has not arrived. @param {Position} before @param {Position} after @param {string[]} piles */
const arrivals = (before, after, piles) =>
  piles
    .filter((pile) => pile !== WASTE)
    .flatMap((pile) =>
      after[pile].filter(
        (card) => !isDown(card) && !before[pile].includes(card) && !before[pile].includes(card + DOWN),
      ),
    );

/** @param {HTMLElement} table @param {Words} words */
export function createBoard(table, words) {
  const piles = Object.fromEntries(all(table, "[data-pile]").map((pile) => [pileName(pile), pile]));
  // The same names serve every hand of a variant.
  const named = Object.fromEntries(cardsIn(table).map((card) => [card.value, card]));
  /** @type {Position} */
  let drawn = {};
  /** @type {Map<Element, Record<string, string>>} */
  let marked = new Map();
  /** The cards that the last move or undo brought to another pile. @type {Card[]} */
  let arrived = [];
  const fit = bindFit(table);

  /** @param {Play} play @param {Card} card */
  const elementOf = (play, card) => named[play.labels.name(card)];

  /** @param {Play} play @param {string} name */
  function fill(play, name) {
    const pile = piles[name];
    const isStacked = name[0] !== COLUMN && name[0] !== CELL;
    const inView = name === WASTE ? play.rules.wasteInView : 1;
    const cards = play.position[name].map((card, index, { length }) => {
      const element = elementOf(play, card);
      setAttribute(element, "data-card", code(card));
      setAttribute(element, "aria-label", words.card(card));
      element.toggleAttribute("inert", name === STOCK || (isStacked && index < length - inView));
      paint(element);
      return element;
    });
    // Moving an element rebuilds its picture, so those that are in order stay.
    let next = 0;
    for (const element of cardsIn(pile)) if (element === cards[next]) next++;
    pile.append(...cards.slice(next));
    if (name !== STOCK) markIfEmpty(pile, !cards.length);
  }

  /** An empty pile needs something to stand on, and to put a card on. @param {HTMLElement} pile @param {boolean} isEmpty */
  function markIfEmpty(pile, isEmpty) {
    pile.querySelector(".place")?.remove();
    if (!isEmpty) return;
    const marker = Object.assign(document.createElement("button"), {
      type: "button",
      className: "place",
      tabIndex: -1,
    });
    marker.setAttribute("aria-label", words.say("empty", { pile: labelOf(pile) }));
    pile.append(marker);
  }

  /** Sets the attributes that say what a card can do, and takes away the last ones. @param {State} state */
  function mark({ attempt: { play }, hint, held, step }) {
    const { rules, position } = play;
    /** @type {typeof marked} */
    const marks = new Map();
    /** @param {Element | undefined} element @param {Record<string, string>} attributes */
    const add = (element, attributes) => element && marks.set(element, { ...marks.get(element), ...attributes });
    const moves = rules.legalMoves(position).filter((move) => !isTurn(move));
    for (const card of new Set(moves.map((move) => leadCard(position, move)))) {
      const options = moves.filter((move) => leadCard(position, move) === card);
      const best = rules.bestPlace(position, options);
      add(elementOf(play, card), {
        "data-to": options.map(([, target]) => target).join(" "),
        ...(best && { "data-tap": best[1] }),
      });
    }
    for (const card of hint || held ? [] : arrived) add(elementOf(play, card), { "data-last": "" });
    if (hint && isTurn(hint)) add(piles[STOCK], { "data-hint": "from" });
    else if (hint) {
      add(elementOf(play, leadCard(position, hint)), { "data-hint": "from" });
      add(piles[hint[1]], { "data-hint": "to" });
    }
    if (held) add(elementOf(play, held.card ?? top(position[held.pile])), { "aria-pressed": "true" });
    if (step.refused !== undefined) add(elementOf(play, step.refused), { "data-refused": "" });
    for (const element of new Set([...marked.keys(), ...marks.keys()])) {
      for (const name in { ...marked.get(element), ...marks.get(element) })
        setAttribute(element, name, marks.get(element)?.[name]);
    }
    marked = marks;
  }

  /** Lets go of the cards that a finger was carrying, within the same glide as `change`. @param {string[]} changed */
  function rearrange(changed = [], change = () => {}) {
    const carried = all(table, ".dragged");
    const cards = cardsIn(table).filter(
      (card) => carried.includes(card) || changed.some((name) => piles[name] === card.parentElement),
    );
    const drop = () => {
      for (const card of carried) {
        card.classList.remove("dragged");
        card.style.transform = "";
      }
      change();
    };
    if (cards.length) glide(table, drop, cards);
    else change();
  }

  // The server marked its own deal.
  for (const element of all(table, "[data-to], [data-hint], [aria-pressed], [data-refused]")) {
    marked.set(element, { "data-to": "", "data-tap": "", "data-hint": "", "aria-pressed": "", "data-refused": "" });
  }

  return {
    piles,
    elementOf,
    rearrange,
    /** @param {State} state @param {State | undefined} before @param {() => void} drawRest Within the glide, so that the page is laid out once. */
    draw(state, before, drawRest) {
      const { play } = state.attempt;
      const isNewStep = state.step !== before?.step;
      const isDeal =
        isNewStep &&
        (state.step.verb.startsWith("deal") || (state.step.verb === "restart" && play !== before?.attempt.play));
      const isAnotherHand = play.hand !== before?.attempt.play.hand;
      const suspects = play.position === drawn ? [] : play.rules.piles;
      const changed = suspects.filter((name) => isAnotherHand || `${play.position[name]}` !== `${drawn[name]}`);
      const change = () => {
        for (const name of changed) fill(play, name);
        mark(state);
        fit();
        drawRest();
      };
      if (changed.length)
        arrived = isDeal || !before || !state.step.verb ? [] : arrivals(drawn, play.position, changed);
      drawn = play.position;
      if (isAnotherHand || isDeal) change();
      else if (isNewStep || changed.length) rearrange(changed, change);
      else if (state.hint !== before?.hint) change();
      else drawRest();
      if (isDeal) dealOut(table);
      if (isNewStep && state.step.refused !== undefined) shake(runFrom(elementOf(play, state.step.refused)));
    },
  };
}
