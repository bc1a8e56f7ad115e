// @ts-check
// Keeps the lit card one press of Enter away. input/keys.js moves the focus on from step to step.

import { all, hit, setAttribute } from "../board/elements.js";
import { table } from "../dom.js";

/** @param {Parts<"store" | "focus">} parts */
export function bindLitFocus({ store, focus }) {
  const lit = () => all(table, 'button[data-hint="from"], [data-hint="from"] > .place')[0];
  const isLed = () => table.hasAttribute("data-led") && !store.state.attempt.paused;
  const toLit = () => lit()?.focus({ preventScroll: true });

  // A live region is silent about what it held when the page opened.
  const first = lit();
  if (first) setAttribute(first, "aria-describedby", "caption");

  addEventListener("keydown", (event) => {
    if (!isLed() || !["Enter", " "].includes(event.key)) return;
    // A key that is held down would run through every caption.
    if (event.repeat && focus.isOnBoard()) event.preventDefault();
    if (event.target !== document.body || event.key !== "Enter" || !lit()) return;
    event.preventDefault();
    toLit();
    lit().click();
  });

  // Tab and the arrows enter the table at the lit card. A pile that was asked for by name is left alone.
  let isEntering = false;
  addEventListener(
    "keydown",
    (event) => {
      isEntering = /^(Tab|Arrow)/.test(event.key) && !focus.isOnBoard();
    },
    true,
  );
  table.addEventListener("focusin", (event) => {
    if (!isEntering || !isLed() || !hit(event, ".board")) return;
    isEntering = false;
    queueMicrotask(toLit);
  });
  addEventListener("pointerdown", () => {
    isEntering = false;
  });

  store.subscribe(({ step }, before) => {
    if (step === before.step) return;
    first?.removeAttribute("aria-describedby");
    // The button that led back to the lesson has gone.
    if (isLed() && document.activeElement?.closest(".banners")) toLit();
  });
}
