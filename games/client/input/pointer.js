// @ts-check
// Turns presses on cards into intentions: a tap, or a drag and a drop.

import { faceOf, hit, pileName, pileOf, runFrom } from "../board/elements.js";
import { settings, table } from "../dom.js";
import { acceptsMoves } from "../state/transitions.js";
import { bindDoubles, distance } from "./doubles.js";
import { bindPeek } from "./peek.js";
import { bindSlides } from "./slides.js";

const MOUSE_DRAG_PX = 4;
const FINGER_DRAG_PX = 9;
// A drag that ends this close, as a share of a card's width, was an unsteady tap.
const WOBBLE = 0.35;
// So was a quick slide that never left the card's own pile.
const SLIDE = { ms: 350, widths: 1 };

/**
 * TalkBack and VoiceOver press a single point with no force. So does Safari's mouse, but not on a touch screen.
 * @param {PointerEvent} event
 */
const isScreenReaders = ({ width, height, pressure, pointerType }) =>
  width <= 1 && height <= 1 && !pressure && (pointerType !== "mouse" || matchMedia("(pointer: coarse)").matches);

/** @param {DOMRect} face @param {DOMRect} box @param {PointerEvent} pointer */
function coverage(face, box, { clientX: x, clientY: y }) {
  const width = Math.min(face.right, box.right) - Math.max(face.left, box.left);
  const height = Math.min(face.bottom, box.bottom) - Math.max(face.top, box.top);
  const isPointedAt = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return (Math.max(width, 0) * Math.max(height, 0)) / (face.width * face.height) + Number(isPointedAt);
}

/** @param {HTMLElement} card @param {HTMLElement | null} pile */
const isLegal = (card, pile) => Boolean(pile && card.dataset.to?.split(" ").includes(pileName(pile)));

/** The pile that the card covers most, or a legal one that it covers enough. Null for its own. @param {HTMLElement[]} piles @param {HTMLElement} card @param {PointerEvent} event */
function dropTarget(piles, card, event) {
  const face = faceOf(card).getBoundingClientRect();
  const covered = piles
    .map((pile) => ({ pile, share: coverage(face, pile.getBoundingClientRect(), event) }))
    .filter(({ pile, share }) => share > 0.15 && !["stock", "waste"].includes(pileName(pile)))
    .sort((a, b) => b.share - a.share)
    .map(({ pile }) => pile);
  const [nearest] = covered;
  if (!nearest) return null;
  const [kind] = pileName(nearest);
  // Any foundation will do for the card's own.
  const target =
    (kind === "f" ? piles : covered).find((pile) => pileName(pile)[0] === kind && isLegal(card, pile)) ?? nearest;
  return target === pileOf(card) ? null : target;
}

/** @param {Parts<"board" | "store">} parts */
export function bindPointer({ board, store }) {
  const piles = Object.values(board.piles);
  /** @type {{ card: HTMLButtonElement, start: PointerEvent, width: number, isDragging: boolean } | null} */
  let press = null;
  let releasedAt = -Infinity;
  /** @type {EventTarget | null} */
  let pressedOn = null;
  let wasOnCard = false;

  /** @param {HTMLButtonElement} element A card, or the marker of an empty pile. */
  const choose = (element) =>
    store.dispatch({
      type: "choose",
      pile: pileName(pileOf(element)),
      card: store.state.attempt.play.labels.cards.get(element.value),
    });

  /** @param {HTMLElement | null} pile */
  function markTarget(pile) {
    for (const one of piles) one.classList.toggle("target", one === pile);
  }

  function release(act = () => {}) {
    press = null;
    markTarget(null);
    act();
    board.rearrange();
  }

  const peek = bindPeek(table);
  const isStutter = bindDoubles(
    () => settings.taps === "choose" && !store.state.held,
    store.state.attempt.play.rules.turnsQuickly,
  );
  bindSlides(isStutter);

  table.addEventListener("pointerdown", (event) => {
    pressedOn = event.target;
    const card = hit(event, "[data-card]");
    wasOnCard = Boolean(card);
    // A first finger means that no other is down, even if its release was never reported.
    if (!card || event.button !== 0 || !acceptsMoves(store.state) || (press && !event.isPrimary)) return;
    release();
    press = { card, start: event, width: card.offsetWidth, isDragging: false };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId || press.card.dataset.card === "down") return;
    const { card, start } = press;
    press.isDragging ||= distance(event, start) >= (event.pointerType === "mouse" ? MOUSE_DRAG_PX : FINGER_DRAG_PX);
    if (!press.isDragging) return;
    // A finger that is held down for a look trembles.
    if (distance(event, start) / press.width >= WOBBLE) peek.end();
    if (peek.isShowing()) return;
    for (const one of runFrom(card)) {
      one.classList.add("dragged");
      one.style.transform = `translate(${event.clientX - start.clientX}px, ${event.clientY - start.clientY}px)`;
    }
    const target = dropTarget(piles, card, event);
    markTarget(isLegal(card, target) ? target : null);
  });

  addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (event.pointerId !== press?.start.pointerId) return;
    const { card, start, width, isDragging } = press;
    const widths = distance(event, start) / width;
    const target = isDragging && widths >= WOBBLE ? dropTarget(piles, card, event) : null;
    const isTap = widths < WOBBLE || (!target && widths < SLIDE.widths && event.timeStamp - start.timeStamp < SLIDE.ms);
    release(() => {
      if (target) store.input(`move ${card.value} ${pileName(target)}`);
      else if (!isTap || isStutter() || peek.isShowing()) return;
      else if (settings.taps === "choose" || isScreenReaders(start)) choose(card);
      else store.input(`tap ${card.value}`);
    });
  });

  // Chrome takes a flicked card for a fling, even with nothing to scroll, and spends the next tap on stopping it.
  table.addEventListener("touchmove", (event) => press && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointercancel", (event) => event.pointerId === press?.start.pointerId && release());
  addEventListener("blur", () => release());
  // The felt takes no swipe, unless the page has been scrolled and must get back.
  addEventListener("scroll", () => document.documentElement.classList.toggle("scrolled", scrollY > 0));

  // A click with no press before it comes from a keyboard or a screen reader.
  table.addEventListener("click", (event) => {
    const chosen = hit(event, '[data-card], .place[type="button"]');
    const pile = hit(event, "[data-pile]");
    // The felt below a column is part of it, and so is a lit pile's edge.
    if (pile && pile === event.target && pile === pressedOn) store.dispatch({ type: "choose", pile: pileName(pile) });
    if (!chosen) return;
    event.preventDefault();
    const followsPress = event.detail > 0 && event.timeStamp - releasedAt < 1000;
    // A finger's click comes after its card has left, and lands on the place that was under it.
    const isCards = chosen.dataset.card || wasOnCard;
    if (!followsPress || !isCards) choose(chosen);
  });
}
