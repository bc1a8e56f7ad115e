// @ts-check
// Keyboard shortcuts. templates/games/dialogs/keys.html lists them.

import { hit, one, pileName } from "../board/elements.js";
import { control, settings, speak, table } from "../dom.js";
import { describePile } from "../widgets/speech.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, string>} */
const PILES = { a: "c1", b: "c2", c: "c3", d: "c4", h: "f1", w: "waste", 0: "t10" };
/** @type {Record<string, string>} */
const INTENTIONS = { u: "undo", r: "redo", t: "hint", s: "turn" };
/** @type {Record<string, string>} */
const CONTROLS = { n: "new", f: "find", "?": "keys" };

/** Whether the masthead's list or a dialog lies over the table. */
const isCovered = (which = "") => document.querySelector(`dialog[open]${which}, .masthead [open]`);

/** What is on the key where that is Latin, else what QWERTY has there. So a French keyboard's top row gives digits without Shift. @param {KeyboardEvent} event */
const signOf = ({ key, code }) =>
  (/^[a-z\d?]$/i.test(key) ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? "")).toLowerCase();

/** @param {Parts<"board" | "store" | "saves" | "record" | "words" | "focus">} parts @param {(button: { value: string, dataset: DOMStringMap }) => unknown} pressInMenu */
export function bindKeys({ board, store, saves, record, words, focus }, pressInMenu) {
  /** As in Windows: a new game, a hand by its number, and the statistics. @type {Record<string, () => unknown>} */
  const functionKeys = {
    // The menu says what a deal would cost.
    F2: () =>
      pressInMenu({
        value: saves.isAtStake() && record.streakOf(store.state.attempt.play.variant.name) ? "menu" : "random",
        dataset: { sameLevel: "" },
      }),
    F3: () => pressInMenu({ value: "menu number", dataset: {} }),
    F4: () => one(document, ".masthead .account").click(),
  };

  /** @param {HTMLElement} element */
  function pressPile(element) {
    const pile = pileName(element);
    const { held, attempt } = store.state;
    // H stands for all the foundations, so it is only ever a place to go to.
    if (held || pile !== "f1") store.dispatch({ type: "choosePile", pile });
    if (!held && !attempt.play.position[pile].length && pile !== "f1")
      speak(describePile({ store, board, words }, pile));
    if (!held || pile !== "f1") focus.toPile(element);
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | null} */
  function actionFor(event) {
    const { key } = event;
    const sign = signOf(event);
    const { held, attempt } = store.state;
    if (event.ctrlKey || event.metaKey) {
      return /^[yz]$/.test(sign) ? () => store.input(sign === "y" || event.shiftKey ? "redo" : "undo") : null;
    }
    // Somebody who is reading the guide needs the keys for that.
    if (!focus.isOnBoard() && scrollY > (innerHeight * 2) / 3) return null;
    if (attempt.paused && !/^[pn?]$/.test(sign)) return null;
    if (key === "Escape") return held && (() => store.dispatch({ type: "putBack" }));
    if (key in ARROWS)
      return focus.isOnBoard() ? () => focus.step(...ARROWS[key]) : ARROWS[key][0] ? focus.toBoard : null;
    const card = hit(event, "[data-card]");
    if (key === " ") return card && (() => event.repeat || store.input(`tap ${card.value}`));
    if (settings.shortcuts === "off" || (event.repeat && !/^[ur]$/.test(sign))) return null;
    const { rules, position } = attempt.play;
    const pile = board.piles[rules.keyedPile?.(position, sign) ?? PILES[sign] ?? `t${sign}`];
    if (pile) return () => pressPile(pile);
    if (sign === "l") return () => speak(describePile({ store, board, words }, pileName(focus.pile())));
    if (sign === "p") return () => control(attempt.paused ? "resume" : "pause").click();
    if (sign in CONTROLS) return () => control(CONTROLS[sign]).click();
    return sign in INTENTIONS && (sign !== "s" || board.piles.stock) ? () => store.input(INTENTIONS[sign]) : null;
  }

  addEventListener("keydown", (event) => {
    if (event.altKey) return;
    // They work over a win's dialog too, where the next game is what a player wants.
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.repeat || isCovered(":not(.win)"));
    const action =
      (isPlain && functionKeys[event.key]) || (hit(event, "input, textarea") || isCovered() ? null : actionFor(event));
    if (!action) return;
    event.preventDefault();
    action();
  });

  // Some browsers click a button when Space comes up, whatever happened when it went down.
  table.addEventListener("keyup", (event) => event.key === " " && hit(event, "[data-card]") && event.preventDefault());

  // The hinted card is then one press of Space away.
  store.subscribe(({ hint }, before) => {
    const hinted = hint !== before.hint && focus.isOnBoard() && table.querySelector('[data-hint="from"]');
    if (!(hinted instanceof HTMLElement)) return;
    if (hinted.dataset.pile) focus.toPile(hinted);
    else hinted.focus({ preventScroll: true });
  });
}
