// @ts-check
// Many people double-click everything. The second click would land on whatever the first one
// uncovered: the next card, a menu's backdrop, the table under a dialog. It is swallowed here.

import { hit } from "../board/elements.js";

const WITHIN_MS = 450;
const MOUSE_PX = 6;
const FINGER_PX = 16;
// Pressing these twice means it twice.
const REPEATABLE = '[data-action="undo"], [data-action="redo"], [data-action="hint"], [data-turn], [value="turn"]';

/** @param {MouseEvent} a @param {MouseEvent} b */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** @param {() => boolean} picksUp Whether a tap on a card would only pick it up, so that a second one is meant. */
export function bindDoubles(picksUp) {
  /** @type {PointerEvent | null} */
  let first = null;
  let isSwallowing = false;

  /** @param {MouseEvent} event */
  function swallow(event) {
    if (!isSwallowing || (event.type === "click" && !event.detail)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  function notice(event) {
    const reach = event.pointerType === "mouse" ? MOUSE_PX : FINGER_PX;
    isSwallowing = Boolean(first && event.timeStamp - first.timeStamp < WITHIN_MS && distance(event, first) < reach);
    const isRepeatable = hit(event, REPEATABLE) || (hit(event, "[data-card]") && picksUp());
    first = hit(event, "button, [data-deal]") && !isRepeatable && !isSwallowing ? event : null;
    swallow(event);
  }

  /** @param {Event} event */
  function forget(event) {
    // A release far away was the end of a drag, not of a click.
    if (!(event instanceof MouseEvent) || (first && distance(event, first) > FINGER_PX)) first = null;
  }

  addEventListener("pointerdown", notice, true);
  addEventListener("click", swallow, true);
  addEventListener("keydown", forget, true);
  addEventListener("pointerup", forget, true);
}
