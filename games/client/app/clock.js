// @ts-check
// Runs the game's clock while the table is in view, and gives the state the time.

/** @import { Moment } from "../state/transitions.js" */
import { form, settings } from "../dom.js";

const TICK_MS = 200;

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Most events are ticks, which need none of the dearer parts. @param {Parts<"time">} parts @returns {() => Moment} */
export const momentReader =
  ({ time }) =>
  () => ({
    tick: performance.now(),
    autoplay: settings.autoplay !== "off",
    get now() {
      return time.read().now;
    },
    get stamp() {
      return time.read().stamp;
    },
    get secret() {
      return newSecret();
    },
  });

/** @param {Parts<"store">} parts */
export function bindClock({ store }) {
  // The clock also stops while the player reads the rules, a menu or a dialog.
  let isScrolledAway = false;
  const isAway = () =>
    document.hidden || isScrolledAway || Boolean(document.querySelector("dialog[open], .masthead [open]"));
  const look = () => store.dispatch({ type: "hide", on: isAway() });
  addEventListener("pagehide", look);
  document.addEventListener("visibilitychange", look);
  new IntersectionObserver((changes) => {
    isScrolledAway = !changes.at(-1)?.isIntersecting;
    if (isAway() !== store.state.hidden) look();
  }).observe(form);
  setInterval(() => (isAway() === store.state.hidden ? store.dispatch({ type: "tick" }) : look()), TICK_MS);
}
