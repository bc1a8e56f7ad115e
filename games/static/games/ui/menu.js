// @ts-check
// The New game menu, and the URL of the hand on the table.

/** @import { Page } from "./page.js" */
import { all, one, setAttribute, setText } from "../board/elements.js";
import { nextHand, readHandNumber } from "../rules/deals.js";
import { atStake, LOST } from "../state/transitions.js";
import { cookie, setCookie } from "./cookies.js";
import { bindPicker } from "./picker.js";
import { showStep } from "./steps.js";

/** @param {Page} page @returns {(button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} Takes a button, and says whether it was the menu's. */
export function bindMenu(page) {
  const { setup, store, hands, setbacks, words, hand: urlHand, remember, remembered } = page;
  /** @type {HTMLDialogElement} */
  const menu = one(document, "#menu");
  /** @type {HTMLInputElement} */
  const field = one(menu, "#hand");
  const { home } = setup.urls;
  // Such as a race's, which is kept for as long as its hand is on the table.
  const firstUrl = location.pathname;
  const current = () => store.state.game.play.hand;

  const showHands = bindPicker(page, (hand) => deal("number", { hand }));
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
  function shareLevel() {
    const level = hands.chosen();
    const own = `${setup.variant.name}_`;
    const others = cookie("levels")
      .split(".")
      .filter((entry) => entry && !entry.startsWith(own));
    if (level !== null) setCookie("levels", [...others, own + level].join("."));
  }

  function dealRandom() {
    shareLevel();
    deal("random", hands.draw(hands.usual(), current(), Math.random()));
  }

  /** Another form of the game has a page and a save of its own. That page deals as it opens. */
  function dealAsChosen() {
    const variant = chosenForm();
    remember(`deal.${variant}`, `random ${checked("level")?.value ?? ""}`.trim());
    if (variant === setup.variant.name) return dealRandom();
    remember("deal-next", variant);
    goToChosenForm("");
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
    const streak = setbacks.streak();
    for (const note of all(menu, "[data-few-easy]")) note.hidden = note.dataset.fewEasy !== chosenForm();
    givingUp.hidden = !(isThisForm && atStake(store.state));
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
    const { play } = store.state.game;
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
    store.dispatch({ type: "deal", how, level: hands.isLost(chosen.hand) ? LOST : 0, ...chosen });
  }

  /** @param {string} verb What brought this game to the table, if it is new there. */
  function showUrl(verb) {
    const handUrl = `${home}${current()}/`;
    const isFirstHand = current() === urlHand;
    for (const strip of all(document, ".occasion")) {
      strip.hidden = !isFirstHand;
      document.body.classList.toggle("has-occasion", isFirstHand);
    }
    // A page that ignores the save would start its game again on a reload.
    const keepsFirstUrl = isFirstHand && (setup.resumes || !store.state.ownsSave);
    const isRight = [home, handUrl, keepsFirstUrl && firstUrl].includes(location.pathname);
    const usual = verb === "deal back" && keepsFirstUrl ? firstUrl : isRight ? location.pathname : home;
    const url = verb === "deal number" ? handUrl : usual;
    if (url !== location.pathname) history.replaceState(null, "", url);
    if (url === home || url === handUrl)
      document.title = words.say(url === home ? "homeTitle" : "handTitle", { hand: current() });
    // The server points these at the hand, for a browser that has no save to resume.
    for (const link of all(document, "header a[hreflang]")) {
      setAttribute(link, "href", url.replace(/^\/[^/]+/, `/${link.getAttribute("hreflang")}`));
    }
  }

  menu.addEventListener("change", warn);
  // A phone's keyboard would cover the picker.
  one(menu, ".further").addEventListener("toggle", () => matchMedia("(pointer: fine)").matches && field.focus());
  field.addEventListener("input", () => showHands(readHandNumber(field.value) || current()));

  store.subscribe(({ step, ownsSave }, before) => {
    const isAnotherGame = step !== before.step && (!step.verb || step.verb.startsWith("deal"));
    if (isAnotherGame || ownsSave !== before.ownsSave) showUrl(isAnotherGame ? step.verb : "");
  });
  showUrl("");
  shareLevel();
  if (remembered("deal-next")) {
    const isAsked = remembered("deal-next") === setup.variant.name && !urlHand;
    remember("deal-next", "");
    if (isAsked) dealRandom();
  }

  return ({ value, dataset }) => {
    const [how, detail] = value.split(" ");
    const typed = readHandNumber(field.value);
    if (how === "menu") open(detail === "number");
    else if (how === "again") deal(how, { hand: current() });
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
