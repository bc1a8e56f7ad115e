// @ts-check
// The New game menu.

import { cookie, setCookie } from "../app/cookies.js";
import { all, one, setAttribute, setText } from "../board/elements.js";
import { table } from "../dom.js";
import { nextHand, readHandNumber } from "../rules/deals.js";
import { isUnderWay } from "../state/owner.js";
import { LOST } from "../state/transitions.js";
import { bindPicker } from "./picker.js";
import { showStep } from "./steps.js";

/** @param {Parts<"setup" | "store" | "storage" | "saves" | "record" | "hands" | "words" | "preferences">} parts @returns {(button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} Takes a button, and says whether it was the menu's. */
export function bindMenu({ setup, store, storage, saves, record, hands, words, preferences }) {
  /** @type {HTMLDialogElement} */
  const menu = one(document, "#menu");
  /** @type {HTMLInputElement} */
  const field = one(menu, "#hand");
  const { home } = setup.urls;
  const current = () => store.state.attempt.play.hand;

  const showHands = bindPicker({ setup, hands, record, words }, (hand) => deal("number", { hand }));
  const givingUp = one(menu, "[data-giving-up]");
  const usualWarning = `${givingUp.dataset.givingUp}`;

  /** @param {string} name @param {string} value */
  function check(name, value) {
    for (const radio of menu.querySelectorAll("input")) if (radio.name === name) radio.checked = radio.value === value;
  }
  /** @param {string} name @returns {HTMLInputElement | null} */
  const checked = (name) => menu.querySelector(`[name="${name}"]:checked`);
  const chosenForm = () => checked("variant")?.value ?? setup.variant.name;

  /** The server deals a page's first hand, so it must know the choice: games/records/chosen_levels.py. */
  function shareLevel(variant = setup.variant.name) {
    const level = hands.chosen(variant);
    const others = cookie("levels")
      .split(".")
      .filter((entry) => entry && !entry.startsWith(`${variant}_`));
    if (level !== null) setCookie("levels", [...others, `${variant}_${level}`].join("."));
  }

  function dealRandom() {
    shareLevel();
    deal("random", hands.draw(hands.usual(), current(), Math.random()));
  }

  /** The hand of that variant's game, if one is in progress and is not on the table. @param {string} variant */
  function waitingHand(variant) {
    if (variant === setup.variant.name) return saves.waiting()?.attempt.play.hand;
    return isUnderWay(storage.json(variant)) ? storage.json(variant).hand : undefined;
  }

  /** Another form of the game has a page and a save of its own. That page deals unless it has a game to resume. */
  function dealAsChosen() {
    const variant = chosenForm();
    const isWaiting = waitingHand(variant);
    if (!isWaiting) preferences.set(`deal.${variant}`, `random ${checked("level")?.value ?? ""}`.trim());
    if (variant === setup.variant.name) return dealRandom();
    if (!isWaiting) storage.remove(variant);
    shareLevel(variant);
    goToChosenForm("");
  }

  /** The buttons' own words. @type {WeakMap<Element, string>} */
  const usual = new WeakMap();
  /** A button that would deal says so when it leads to a waiting game instead. @param {ParentNode} within @param {string} variant */
  function labelDeal(within, variant) {
    const hand = waitingHand(variant);
    for (const button of all(within, '[value="random"]')) {
      if (!usual.has(button)) usual.set(button, `${button.textContent}`);
      setText(button, hand ? words.say("backTo", { hand }) : `${usual.get(button)}`);
    }
    return hand;
  }

  /** @param {string} path */
  function goToChosenForm(path) {
    const url = `${checked("variant")?.dataset.url}${path}`;
    menu.close();
    // A second tap must find this page, which ignores it, and not a card on the next.
    setTimeout(() => location.assign(url), 500);
  }

  /** Another form of the game leaves this one saved. */
  function warn() {
    const isThisForm = chosenForm() === setup.variant.name;
    const streak = record.streakOf(setup.variant.name);
    // A game that is waiting needs no level.
    one(menu, ".levels").toggleAttribute("disabled", Boolean(labelDeal(menu, chosenForm())));
    for (const note of all(menu, "[data-few-easy]")) note.hidden = note.dataset.fewEasy !== chosenForm();
    givingUp.hidden = !(isThisForm && saves.isAtStake());
    setText(givingUp, streak ? words.say("endsStreak", { streak }, streak) : usualWarning);
    for (const next of all(menu, '[value="next"] span')) setText(next, nextHand(current()));
    menu.classList.toggle("other-form", !isThisForm);
  }

  /** @param {boolean} isByNumber */
  function open(isByNumber) {
    check("variant", setup.variant.name);
    check("level", hands.usual());
    showStep(one(menu, ".further"), isByNumber);
    const link = one(menu, "[data-hand-link]");
    const { play } = store.state.attempt;
    setAttribute(link, "href", `${home}${play.hand}/`);
    setText(one(link, "span"), `${home}${play.hand}/`);
    setAttribute(field, "aria-invalid", null);
    field.value = "";
    warn();
    showHands(play.hand);
    if (!menu.open) menu.showModal();
    if (isByNumber) field.focus();
  }

  /** @param {string} how @param {{ hand: number, level?: number, par?: number }} chosen */
  function deal(how, chosen) {
    menu.close();
    saves.deal({ level: hands.isLost(chosen.hand) ? LOST : 0, ...chosen }, how);
  }

  menu.addEventListener("change", warn);
  // A phone's keyboard would cover the picker.
  one(menu, ".further").addEventListener("toggle", () => matchMedia("(pointer: fine)").matches && field.focus());
  field.addEventListener("input", () => showHands(readHandNumber(field.value) || current()));

  const labelWin = () => table.dataset.status === "won" && labelDeal(table, setup.variant.name);
  store.subscribe((state, before) => state.attempt !== before.attempt && labelWin());
  labelWin();
  shareLevel();

  return ({ value, dataset }) => {
    const [how, detail] = value.split(" ");
    const typed = readHandNumber(field.value);
    if (how === "menu") open(detail === "number");
    else if (how === "next") deal("number", { hand: nextHand(current()) });
    else if (how === "number" && typed && chosenForm() !== setup.variant.name) goToChosenForm(`${typed}/`);
    else if (how === "number" && typed) deal(how, { hand: typed });
    else if (how === "number") {
      setAttribute(field, "aria-invalid", true);
      field.focus();
    } else if (how !== "random") return false;
    else if ("sameLevel" in dataset) dealRandom();
    else dealAsChosen();
    return true;
  };
}
