// @ts-check
// The New game dialog, and the buttons that deal from a win.

import { cookie, setCookie } from "../app/cookies.js";
import { all, one, setAttribute, setText } from "../board/elements.js";
import { table } from "../dom.js";
import { readHandNumber } from "../rules/deals.js";
import { LOST } from "../state/transitions.js";
import { showDialog } from "./modal.js";
import { bindPicker } from "./picker.js";

/** @param {Parts<"setup" | "store" | "saves" | "record" | "hands" | "words" | "preferences">} parts @returns {(button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} Takes a button, and says whether it was the menu's. */
export function bindMenu({ setup, store, saves, record, hands, words, preferences }) {
  /** @type {HTMLDialogElement} */
  const menu = one(document, "#menu");
  /** @type {HTMLInputElement} */
  const field = one(menu, "#hand");
  /** @type {HTMLInputElement[]} */
  const levels = all(menu, '[name="level"]');
  const [{ home }, { name: variant }] = [setup.urls, setup.variant];
  const current = () => store.state.attempt.play.hand;

  const showHands = bindPicker({ setup, hands, record, words }, (hand) => deal("number", { hand }));
  const givingUp = one(menu, "[data-giving-up]");

  /** The server deals a page's first hand, so it must know the choice: games/records/chosen_levels.py. */
  function shareLevel() {
    const level = hands.chosen();
    const others = cookie("levels")
      .split(".")
      .filter((entry) => entry && !entry.startsWith(`${variant}_`));
    if (level !== null) setCookie("levels", [...others, `${variant}_${level}`].join("."));
  }

  /** @param {string} [level] The usual one from now on, unless a game is waiting. */
  function dealRandom(level) {
    if (level !== undefined && !saves.waiting()) preferences.set(`deal.${variant}`, `random ${level}`.trim());
    shareLevel();
    deal("random", hands.draw(hands.usual(), current(), Math.random()));
  }

  /** The buttons' own words. @type {WeakMap<Element, string>} */
  const usual = new WeakMap();
  /** Each button says where it leads: one that would deal may lead to a waiting game instead. @param {ParentNode} within */
  function label(within) {
    const hand = saves.waiting()?.attempt.play.hand;
    for (const button of all(within, '[value="random"]')) {
      if (!usual.has(button)) usual.set(button, `${button.textContent}`);
      setText(button, hand ? words.say("backTo", { hand }) : `${usual.get(button)}`);
    }
    for (const number of all(within, '[data-live="next"]')) setText(number, hands.next(current()));
    return hand;
  }

  /** For whoever plays the hands in order, the next one is the win's big button. */
  function labelWin() {
    if (table.dataset.status !== "won") return;
    const isInOrder = !label(table) && preferences.get("in-order") && table.querySelector('.onward [value="next"]');
    for (const button of all(table, ".onward > *")) {
      const isMain = button.getAttribute("value") === (isInOrder ? "next" : "random");
      button.className = isMain ? "button primary big" : "button quiet";
      button.toggleAttribute("autofocus", isMain);
    }
  }

  /** What a deal would cost. Another tab may change that while the dialog is open. */
  function warn() {
    const streak = record.streakOf(variant);
    givingUp.hidden = !saves.isAtStake();
    setText(givingUp, streak ? words.say("endsStreak", { streak }, streak) : `${givingUp.dataset.givingUp}`);
  }

  /** @param {boolean} isByNumber */
  function open(isByNumber) {
    const level = levels.some(({ value }) => value === hands.usual()) ? hands.usual() : "";
    for (const radio of levels) {
      radio.checked = radio.value === level;
      radio.closest("[data-rare]")?.toggleAttribute("hidden", !radio.checked);
    }
    // A game that is waiting needs no level.
    const isWaiting = Boolean(label(menu));
    for (const choice of all(menu, '.levels, [value^="random "]')) choice.toggleAttribute("disabled", isWaiting);
    warn();
    const link = one(menu, "[data-hand-link]");
    setAttribute(link, "href", `${home}${current()}/`);
    setText(one(link, "span"), `${home}${current()}/`);
    setAttribute(field, "aria-invalid", null);
    field.value = "";
    showDialog(menu);
    if (isByNumber) field.focus();
  }

  /** @param {string} how @param {{ hand: number, level?: number, par?: number }} chosen */
  function deal(how, chosen, isInOrder = false) {
    menu.close();
    if (isInOrder !== Boolean(preferences.get("in-order"))) preferences.set("in-order", isInOrder ? "yes" : "");
    saves.deal({ level: hands.isLost(chosen.hand) ? LOST : 0, ...chosen }, how);
  }

  one(menu, ".further").addEventListener("toggle", () => showHands(readHandNumber(field.value) || current()));
  addEventListener("lost-hands-known", () => label(document));
  store.subscribe((state, before) => {
    if (state.attempt === before.attempt) return;
    labelWin();
    if (menu.open) warn();
  });
  labelWin();
  shareLevel();

  return ({ value, dataset }) => {
    const [how, detail] = value.split(" ");
    const typed = readHandNumber(field.value);
    if (how === "menu") open(detail === "number");
    else if (how === "next") deal("number", { hand: hands.next(current()) }, true);
    else if (how === "number" && typed) deal(how, { hand: typed });
    else if (how === "number") {
      setAttribute(field, "aria-invalid", true);
      field.focus();
    } else if (how === "random" && "sameLevel" in dataset) dealRandom();
    else if (how === "random") dealRandom(detail?.replace("proven", "") ?? levels.find((one) => one.checked)?.value);
    else {
      menu.close(); // Restart is the table's own.
      return false;
    }
    return true;
  };
}
