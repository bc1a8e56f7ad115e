// @ts-check
// Many people double-click everything, and a hand that shakes taps twice. The second press would
// land on whatever the first one uncovered: the next card, a menu's backdrop, the table under a dialog.

import { hit } from "../board/elements.js";

// From lifting the finger. A keen player takes the next card half a second after the last.
const WITHIN_MS = { none: 0, brief: 320, long: 650 };
// A third press counts from the second, but somebody who keeps tapping one place means it.
const BURST_MS = 1200;
const MOUSE_PX = 12;
const FINGER_PX = 24;
// Within one column a second tap can only be on what the first uncovered.
const COLUMN_PX = 60;
const TURN = '[value="turn"]';
// Pressing these twice means it twice.
const REPEATABLE = '[data-action="undo"], [data-action="redo"], [data-action="hint"], [data-turn]';

/** @typedef {Pick<MouseEvent, "clientX" | "clientY" | "timeStamp">} Press */

/** @param {Press} a @param {Press} b */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** The press on the page before, which templates/base.html notes. */
function openingPress() {
  try {
    const [clientX, clientY, at] = sessionStorage.tap.split(",").map(Number);
    const latest = at - performance.timeOrigin;
    return { event: { clientX, clientY, timeStamp: latest }, pile: null, slipMs: 0, latest };
  } catch {
    return null;
  }
}

/**
 * @param {() => boolean} picksUp Whether a tap on a card would only pick it up, so that a second one is meant.
 * @param {import("../rules/rules.js").Rules["stockGuard"]} stockGuard
 * @returns {() => boolean} Whether the last press was a stutter. On a card it may still begin a drag.
 */
export function bindDoubles(picksUp, stockGuard) {
  const repeatable = REPEATABLE + (WITHIN_MS[stockGuard] ? "" : `, ${TURN}`);
  /** @type {{ event: Press, pile: Element | null, slipMs: number, latest: number } | null} */
  let first = openingPress();
  let isStutter = false;

  /** @param {MouseEvent} event */
  function swallow(event) {
    if (!isStutter || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function repeats(event) {
    if (!first) return false;
    const pile = hit(event, "[data-pile]");
    const within = (hit(event, `[data-card], ${TURN}`) && first.slipMs) || WITHIN_MS.long;
    const isSoon = event.timeStamp < Math.min(first.latest + within, first.event.timeStamp + BURST_MS);
    // Where rows overlap, what a card uncovers is another pile.
    const reach = event.pointerType === "mouse" ? MOUSE_PX : pile && pile === first.pile ? COLUMN_PX : FINGER_PX;
    return isSoon && distance(event, first.event) < reach;
  }

  /** @param {PointerEvent} event */
  function notice(event) {
    if (event.button) return;
    isStutter = repeats(event);
    const isCard = Boolean(hit(event, "[data-card]"));
    // In a lesson a second press would pass over a caption.
    const isMeant = !hit(event, "[data-led] .board") && (hit(event, repeatable) || (isCard && picksUp()));
    const isGuarded =
      hit(event, "button, summary, dialog label, [data-deal], .way-back, .notice, .banners") && !isMeant;
    const slipMs = isCard ? WITHIN_MS.brief : hit(event, TURN) ? WITHIN_MS[stockGuard] : 0;
    if (!isStutter)
      first = isGuarded ? { event, pile: hit(event, "[data-pile]"), slipMs, latest: event.timeStamp } : null;
    if (!isCard) swallow(event);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    // A release far away was the end of a drag, not of a click.
    first = first && distance(event, first.event) <= FINGER_PX ? { ...first, latest: event.timeStamp } : null;
  }

  function forget() {
    first = null;
  }

  addEventListener("pointerdown", notice, true);
  addEventListener("click", swallow, true);
  addEventListener("keydown", forget, true);
  addEventListener("pointerup", lift, true);
  return () => isStutter;
}
