// @ts-check
// The keyboard's place on the table: one tab stop, moved by the arrows, that outlasts each update.

/** @import { Board } from "./board.js" */
import { all, cardsIn, hit, pileName, pileOf } from "./elements.js";

/** @typedef {ReturnType<typeof createFocus>} Focus */

const STOP = ".pile > button";

/** @param {HTMLElement} pile */
function stopsIn(pile) {
  const cards = cardsIn(pile).filter((card) => !card.hasAttribute("inert") && card.dataset.card !== "down");
  return cards.length ? cards : all(pile, ".place");
}

/** @param {HTMLElement} form @param {Board} board */
export function createFocus(form, { piles, pileBox }) {
  /** The focus keeps to its pile when its card leaves. No `stop` means the top, whatever comes there. @type {{ pile: HTMLElement, stop: HTMLElement | null }} */
  let place = { pile: piles.t1 ?? piles.p22, stop: null };
  let wasInGame = false;
  /** @type {HTMLElement | undefined} */
  let tabStop;
  for (const button of all(form, STOP)) button.tabIndex = -1;

  /** @param {HTMLElement} pile */
  const boxOf = (pile) => pileBox(pileName(pile));
  const isOnBoard = () => Boolean(document.activeElement?.closest(".board"));
  const currentStop = () => stopsIn(place.pile).find((stop) => stop === place.stop) ?? stopsIn(place.pile).at(-1);
  const toBoard = () => currentStop()?.focus({ preventScroll: true });
  /** @param {HTMLElement} pile */
  const toPile = (pile) => stopsIn(pile).at(-1)?.focus();

  /** @param {HTMLElement} pile */
  const hasStops = (pile) => stopsIn(pile).length;
  /** The columns are one level, each row of places is one, and so are all the other piles. @param {HTMLElement} pile */
  const levelOf = (pile) => ({ t: -2, p: boxOf(pile).y })[pileName(pile)[0]] ?? -1;
  /** Its piles from left to right. @param {number} wanted */
  const level = (wanted) =>
    Object.values(piles)
      .filter((pile) => levelOf(pile) === wanted && hasStops(pile))
      .sort((a, b) => boxOf(a).x - boxOf(b).x || boxOf(a).y - boxOf(b).y);
  /** @param {HTMLElement} pile */
  const away = (pile) => Math.hypot(boxOf(pile).x - boxOf(place.pile).x, boxOf(pile).y - boxOf(place.pile).y);
  /** @param {HTMLElement[]} some */
  const nearest = (some) => some.sort((a, b) => away(a) - away(b))[0];

  function markTabStop() {
    // A place that has lost its card is no stop, so the nearest pile takes over.
    if (!currentStop()) place = { pile: nearest(Object.values(piles).filter(hasStops)) ?? place.pile, stop: null };
    const stop = currentStop();
    if (stop === tabStop) return;
    if (tabStop) tabStop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    tabStop = stop;
  }

  addEventListener("focusin", (event) => {
    wasInGame = Boolean(hit(event, "#game"));
    const stop = hit(event, STOP);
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
        const row = level(levelOf(pile));
        return toPile(row[(row.indexOf(pile) + across + row.length) % row.length]);
      }
      const stops = stopsIn(pile);
      const next = stops[stops.indexOf(currentStop() ?? pile) + down];
      const levels = [...new Set(Object.values(piles).filter(hasStops).map(levelOf))];
      if (next) next.focus();
      else toPile(nearest(level(Number(levels.at((levels.indexOf(levelOf(pile)) + down) % levels.length)))));
    },
    /** After the cards have moved, which takes the focus from one that had it. */
    restore() {
      markTabStop();
      const active = document.activeElement;
      if ((wasInGame && active === document.body) || (active?.matches(STOP) && active !== currentStop())) toBoard();
    },
  };
}
