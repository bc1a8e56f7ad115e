// @ts-check
// Shows and says which of the pyramid's cards are free.

/** @import { Rules } from "../../rules/rules.js" */
import { labelOf, setAttribute } from "../../board/elements.js";
import { PLACES } from "../../rules/places.js";
import { isTurn } from "../../rules/position.js";
import { remarkOn } from "../../widgets/remarks.js";
import { ROWS } from "./rules.js";

/** @type {NonNullable<Rules["bindTable"]>} */
export function bindTable({ store, board, words }) {
  const names = PLACES.map((place) => labelOf(board.piles[place]));
  function markCovered() {
    const { position, rules } = store.state.attempt.play;
    board.piles.stock.classList.toggle("spent", !rules.legalMoves(position).some(isTurn));
    for (const [at, place] of PLACES.entries()) {
      const isCovered = ROWS.isCovered(position, place);
      board.piles[place].classList.toggle("covered", isCovered);
      setAttribute(board.piles[place], "aria-label", isCovered ? words.say("covered", { pile: names[at] }) : names[at]);
    }
  }
  markCovered();
  store.subscribe((state, before) => state.attempt.play.position !== before.attempt.play.position && markCovered());

  remarkOn(store, ({ position }, before) => {
    const freed = ROWS.free(position).filter((place) => ROWS.isCovered(before, place));
    return freed.length
      ? words.say("freed", { cards: freed.map((one) => words.card(position[one][0])).join(", ") })
      : "";
  });
}
