// @ts-check
// Turns presses on cards into intentions: a tap, or a drag and a drop.

import { hit, pileName, pileOf } from "../board/elements.js";
import { settings, table } from "../dom.js";
import { optionsFor } from "../rules/input.js";
import { asItLies } from "../rules/position.js";
import { acceptsMoves } from "../state/transitions.js";
import { bindDoubles, distance } from "./doubles.js";
import { dropTarget } from "./drops.js";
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

/** @param {Parts<"board" | "store">} parts */
export function bindPointer({ board, store }) {
  /** @type {{ card: HTMLButtonElement, start: PointerEvent, width: number, legal?: string[] } | null} `legal` is set once a drag begins. */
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

  /** The piles that may take the card. @param {HTMLButtonElement} element */
  function targetsOf(element) {
    const { play } = store.state.attempt;
    const card = asItLies(play.position, Number(play.labels.cards.get(element.value)));
    return optionsFor(play, card).map(([, target]) => target);
  }

  /** @param {HTMLButtonElement} card @param {string[]} legal @param {PointerEvent} event */
  function pileUnder(card, legal, event) {
    const boxes = Object.keys(board.piles).map((pile) => ({ pile, box: board.pileBox(pile) }));
    const target = dropTarget(boxes, legal, board.cardBox(card), board.pointOf(event));
    return target === pileName(pileOf(card)) ? undefined : target;
  }

  function release(act = () => {}) {
    const wasDragging = press?.legal;
    press = null;
    act();
    if (wasDragging) board.show({});
  }

  const peek = bindPeek({ board }, targetsOf);
  const { rules } = store.state.attempt.play;
  const isStutter = bindDoubles(
    () => settings.taps === "choose" && !rules.choose && !store.state.held,
    rules.stockGuard,
  );
  bindSlides(isStutter);

  table.addEventListener("pointerdown", (event) => {
    pressedOn = event.target;
    const card = hit(event, "[data-card]");
    wasOnCard = Boolean(card);
    // A first finger means that no other is down, even if its release was never reported.
    if (!card || event.button !== 0 || !acceptsMoves(store.state) || (press && !event.isPrimary)) return;
    release();
    press = { card, start: event, width: board.cardBox(card).width };
  });

  addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId || press.card.dataset.card === "down") return;
    const { card, start } = press;
    if (distance(event, start) >= (event.pointerType === "mouse" ? MOUSE_DRAG_PX : FINGER_DRAG_PX))
      press.legal ??= targetsOf(card);
    if (!press.legal) return;
    // A finger that is held down for a look trembles.
    if (distance(event, start) / press.width >= WOBBLE) peek.end();
    if (peek.isShowing()) return;
    board.carry(card, { x: event.clientX - start.clientX, y: event.clientY - start.clientY });
    const target = pileUnder(card, press.legal, event);
    board.aimAt(press.legal.find((pile) => pile === target));
  });

  addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (event.pointerId !== press?.start.pointerId) return;
    const { card, start, width, legal } = press;
    const widths = distance(event, start) / width;
    const target = legal && widths >= WOBBLE && pileUnder(card, legal, event);
    const isTap = widths < WOBBLE || (!target && widths < SLIDE.widths && event.timeStamp - start.timeStamp < SLIDE.ms);
    release(() => {
      if (target) store.input(`move ${card.value} ${target}`);
      else if (!isTap || isStutter() || peek.isShowing()) return;
      else if (settings.taps === "choose" || rules.choose || isScreenReaders(start)) choose(card);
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
