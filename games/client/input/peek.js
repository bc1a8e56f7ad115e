// @ts-check
// A right click or a long press lifts a covered card for a look, as in Windows.

import { hit } from "../board/elements.js";
import { table } from "../dom.js";

// Longer than a slow hand's tap.
const LONG_PRESS_MS = 650;
// A finger hides the card until it is lifted, and a right click is over at once.
const LINGER_MS = 1300;
// A card that shows less than this is hard to read.
const READABLE_PX = 20;

/** @param {Parts<"board">} parts @param {(card: HTMLButtonElement) => string[]} targetsOf */
export function bindPeek({ board }, targetsOf) {
  /** @type {HTMLButtonElement | null} */
  let shown = null;
  let timer = 0;

  /** @param {HTMLButtonElement | null} card */
  function show(card) {
    clearTimeout(timer);
    if (shown) board.peek(shown, false);
    if (card) board.peek(card, true);
    shown = card;
  }

  addEventListener("pointerdown", (event) => {
    show(null);
    const card = hit(event, '.board [data-card]:not([data-card="down"], :last-child)');
    if (card && event.button === 2) show(card);
    // On a card that can be read and moved, a long press is a slow tap.
    else if (card && (card.clientHeight < READABLE_PX || !targetsOf(card).length))
      timer = setTimeout(show, LONG_PRESS_MS, card);
  });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => {
      clearTimeout(timer);
      if (shown) timer = setTimeout(show, LINGER_MS, null);
    });
  table.addEventListener("contextmenu", (event) => hit(event, "[data-pile]") && event.preventDefault());

  return { isShowing: () => Boolean(shown), end: () => show(null) };
}
