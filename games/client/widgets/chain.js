// @ts-check
// In TriPeaks and Golf: counts a long chain on the waste as it grows, and says what a move has uncovered.

/** @import { Rules } from "../rules/rules.js" */
import { top } from "../rules/cards.js";
import { chainLength } from "../rules/chains.js";
import { line } from "../rules/play.js";
import { COLUMN } from "../rules/position.js";
import { remarkOn } from "./remarks.js";

const LONG = 3;

/** @type {NonNullable<Rules["bindTable"]>} */
export function bindTable({ store, board, words }) {
  /** The line under the cards has the number too, so this is only for the eye. @type {HTMLElement | undefined} */
  let counter;
  let shown = 0;
  function count() {
    const length = chainLength(line(store.state.attempt.play));
    if (length === shown) return;
    shown = length;
    counter?.remove();
    if (length < LONG) return;
    // A new element starts its animation again.
    counter = Object.assign(document.createElement("i"), { className: "chain", textContent: length });
    counter.setAttribute("aria-hidden", "true");
    counter.style.setProperty("--length", `${length}`);
    board.piles.waste.prepend(counter);
  }
  count();
  store.subscribe(count);

  remarkOn(store, ({ position, rules }, before) => {
    const opened = rules.piles.filter((pile) => pile[0] === COLUMN && position[pile].length < before[pile].length);
    const freed = opened.filter((pile) => position[pile].length).map((pile) => words.card(top(position[pile])));
    const remarks = [
      freed.length && words.say("freed", { cards: freed.join(", ") }),
      shown >= LONG && words.say("chain", { number: shown }),
    ];
    return remarks.filter(Boolean).join(" ");
  });
}
