// @ts-check
// Marks the places whose cards can be played, so that index.css can give them a near miss.

/** @import { Rules } from "../../rules/rules.js" */
import { PLACES } from "../../rules/places.js";
import { bindTable as bindChain } from "../../widgets/chain.js";

/** @type {NonNullable<Rules["bindTable"]>} */
export function bindTable(parts) {
  const { store, board } = parts;
  function markFitting() {
    const { position, rules } = store.state.attempt.play;
    const sources = rules.legalMoves(position).map(([source]) => source);
    for (const place of PLACES) board.piles[place].classList.toggle("fits", sources.includes(place));
  }
  markFitting();
  store.subscribe((state, before) => state.attempt.play.position !== before.attempt.play.position && markFitting());
  bindChain(parts);
}
