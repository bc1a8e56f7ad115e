// @ts-check
// The attributes that light cards and piles. games/rendering/board.py sets the same on a page without JavaScript.

/** @import { Move } from "../rules/position.js" */
import { isTurn } from "../rules/position.js";
import { all, runFrom, setAttribute } from "./elements.js";

/** @typedef {{ hint?: Move | null, held?: HTMLButtonElement, refused?: HTMLElement, last?: HTMLElement[], aim?: string }} Marks */

const NAMES = ["data-hint", "data-lit", "data-refused", "aria-pressed"];

/** @param {HTMLElement} board @param {Record<string, HTMLElement>} piles @param {(pile: string) => HTMLButtonElement[]} cardsOf @returns {(marks: Marks) => void} Takes the last ones away. */
export function createMarker(board, piles, cardsOf) {
  const turner = board.querySelector('[data-action="draw"]') ?? piles.stock;
  /** @type {Map<Element, Record<string, string>>} */
  let marked = new Map();
  const blank = Object.fromEntries(NAMES.map((name) => [name, ""]));
  for (const element of all(board, `[${NAMES.join("],[")}]`)) marked.set(element, blank);

  return ({ hint, held, refused, last = [], aim }) => {
    /** @type {typeof marked} */
    const marks = new Map();
    /** @param {(Element | undefined)[]} elements @param {string} name */
    function add(elements, name, value = "") {
      for (const element of elements) if (element) marks.set(element, { ...marks.get(element), [name]: value });
    }
    /** @param {string} pile */
    const lightTarget = (pile) => add([cardsOf(pile).at(-1) ?? piles[pile]], "data-lit", "to");

    if (hint && isTurn(hint)) add([turner], "data-hint", "from");
    else if (hint) {
      const run = cardsOf(hint[0]).slice(-hint[2]);
      add(run, "data-lit", "from");
      add([run[0]], "data-hint", "from");
      add([piles[hint[1]]], "data-hint", "to");
      lightTarget(hint[1]);
    }
    if (held) add(runFrom(held), "data-lit", "held");
    if (aim) lightTarget(aim);
    add([held], "aria-pressed", "true");
    add([refused], "data-refused");
    add(hint || held ? [] : last, "data-last");

    for (const element of new Set([...marked.keys(), ...marks.keys()])) {
      for (const name in { ...marked.get(element), ...marks.get(element) })
        setAttribute(element, name, marks.get(element)?.[name]);
    }
    marked = marks;
  };
}
