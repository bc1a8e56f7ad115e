// @ts-check
// The keyboard's place on the table: one tab stop, moved by the arrows, that outlasts each update.

/** @import { Board } from "./board.js" */
import { all, cardsIn, hit, pileName, pileOf } from "./elements.js";

/** @typedef {ReturnType<typeof createFocus>} Focus */

/** @param {HTMLElement} pile */
const isColumn = (pile) => pileName(pile)[0] === "t";

/** @param {HTMLElement} pile */
function stopsIn(pile) {
  const cards = cardsIn(pile).filter((card) => !card.hasAttribute("inert") && card.dataset.card !== "down");
  return cards.length ? cards : all(pile, ".place");
}

/** @param {HTMLElement} form @param {Board} board */
export function createFocus(form, { piles, pileBox }) {
  /** The focus keeps to its pile when its card leaves. No `stop` means the top, whatever comes there. @type {{ pile: HTMLElement, stop: HTMLElement | null }} */
  let place = { pile: piles.t1, stop: null };
  let wasInGame = false;
  /** @type {HTMLElement | undefined} */
  let tabStop;
  for (const button of all(form, ".board button")) button.tabIndex = -1;

  /** @param {HTMLElement} pile */
  const boxOf = (pile) => pileBox(pileName(pile));
  const isOnBoard = () => Boolean(document.activeElement?.closest(".board"));
  const currentStop = () => stopsIn(place.pile).find((stop) => stop === place.stop) ?? stopsIn(place.pile).at(-1);
  const toBoard = () => currentStop()?.focus({ preventScroll: true });
  /** @param {HTMLElement} pile */
  const toPile = (pile) => stopsIn(pile).at(-1)?.focus();

  /** The columns, or the other piles, from left to right. @param {boolean} columns */
  const level = (columns) =>
    Object.values(piles)
      .filter((pile) => isColumn(pile) === columns)
      .sort((a, b) => boxOf(a).x - boxOf(b).x || boxOf(a).y - boxOf(b).y);

  function markTabStop() {
    const stop = currentStop();
    if (stop === tabStop) return;
    if (tabStop) tabStop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    tabStop = stop;
  }

  addEventListener("focusin", (event) => {
    wasInGame = Boolean(hit(event, "#game"));
    const stop = hit(event, ".board button");
    if (!stop) return;
    place = { pile: pileOf(stop), stop: stop.nextElementSibling ? stop : null };
    markTabStop();
  });
  addEventListener("pointerdown", (event) => {
    wasInGame &&= Boolean(hit(event, "#game"));
  });

  return {
    isOnBoard,
    toBoard,
    toPile,
    pile: () => place.pile,
    /** @param {number} across @param {number} down */
    step(across, down) {
      const { pile } = place;
      if (across) {
        const row = level(isColumn(pile));
        return toPile(row[(row.indexOf(pile) + across + row.length) % row.length]);
      }
      const stops = stopsIn(pile);
      const next = stops[stops.indexOf(currentStop() ?? pile) + down];
      /** @param {HTMLElement} other */
      const away = (other) => Math.abs(boxOf(other).x - boxOf(pile).x);
      if (next) next.focus();
      else toPile(level(!isColumn(pile)).sort((a, b) => away(a) - away(b))[0]);
    },
    /** After the cards have moved, which takes the focus from one that had it. */
    restore() {
      markTabStop();
      const active = document.activeElement;
      if ((wasInGame && active === document.body) || (isOnBoard() && active !== currentStop())) toBoard();
    },
  };
}
