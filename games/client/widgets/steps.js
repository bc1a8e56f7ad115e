// @ts-check
// A dialog shows one step at a time: an open `.further` takes the place of all beside it.

import { all, hit, one } from "../board/elements.js";

/** @param {HTMLDetailsElement} step @param {boolean} isOpen */
export function showStep(step, isOpen) {
  step.open = isOpen;
  step.parentElement?.classList.toggle("is-further", isOpen);
  for (const box of [step.parentElement, step.closest("dialog")]) if (box) box.scrollTop = 0;
}

export function bindSteps() {
  addEventListener("click", (event) => {
    const step = hit(event, ".further > summary")?.parentElement;
    if (!(step instanceof HTMLDetailsElement)) return;
    event.preventDefault();
    showStep(step, !step.open);
    one(step, "summary").focus();
  });
  // The event does not bubble, and comes late enough for the dialog to be open again.
  addEventListener(
    "close",
    (event) => {
      const dialog = hit(event, "dialog:not([open])");
      for (const step of dialog ? all(dialog, ".further[open]") : [])
        showStep(/** @type {HTMLDetailsElement} */ (step), false);
    },
    true,
  );
}
