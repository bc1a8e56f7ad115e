// @ts-check
// A browser drops a tap if the finger slides. On a control, one that stays inside it is a press.

import { hit } from "../board/elements.js";

/** @param {() => boolean} isStutter */
export function bindSlides(isStutter) {
  /** @type {Set<string>} What has happened since the finger came down. */
  const seen = new Set();
  addEventListener("pointerdown", () => seen.clear());
  for (const type of ["touchmove", "pointercancel"]) addEventListener(type, () => seen.add(type), { passive: true });
  addEventListener("touchend", (event) => {
    const control = hit(event, ".controls > *, .game .button, dialog .button, .masthead summary");
    if (!control || !seen.has("touchmove") || seen.has("pointercancel") || event.touches.length) return;
    const { clientX, clientY } = event.changedTouches[0];
    // Where a click of the browser's own could still follow, this stops it.
    if (event.cancelable) event.preventDefault();
    if (control.contains(document.elementFromPoint(clientX, clientY)) && !isStutter()) control.click();
  });
}
