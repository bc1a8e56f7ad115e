// @ts-check
// The New game menu, and the URL of the hand on the table.

/** @import { Page } from "./page.js" */
import { all, hit, one, setAttribute, setText } from "../board/elements.js";
import { LAST_HAND, readHandNumber } from "../rules/deals.js";
import { atStake } from "../state/transitions.js";
import { showStep } from "./steps.js";

const PICKER_PAGE = 10;

/** @param {Page} page @returns {(button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} Takes a button, and says whether it was the menu's. */
export function bindMenu({ setup, store, hands, words, hand: urlHand, remember, remembered }) {
  /** @type {HTMLDialogElement} */
  const menu = one(document, "#menu");
  /** @type {HTMLInputElement} */
  const field = one(menu, "#hand");
  const picker = one(menu, "#picker");
  const dealKey = `deal.${setup.variant.name}`;
  const { home } = setup.urls;
  // Such as a race's, which is kept for as long as its hand is on the table.
  const firstUrl = location.pathname;
  const current = () => store.state.game.play.hand;

  /** The markup of templates/games/picker/picker.html. @param {number} around */
  function showHands(around) {
    const first = around - ((around - 1) % PICKER_PAGE);
    const solved = hands.solved();
    /** @param {number} hand @param {string} word @param {string} sign */
    const turn = (hand, word, sign) =>
      hand > 0 && hand <= LAST_HAND
        ? `<a class="turn" href="${home}hands/?hand=${hand}" data-turn="${hand}" data-word="${word}">${sign}</a>`
        : "<span></span>";
    const links = Array.from({ length: Math.min(PICKER_PAGE, LAST_HAND + 1 - first) }, (_, index) => first + index).map(
      (hand) =>
        `<a href="${home}${hand}/" data-deal="${hand}" class="${solved.has(hand) ? "solved" : ""}">${hand}${solved.has(hand) ? '<i class="check" role="img" data-word="solvedMark"></i>' : ""}</a>`,
    );
    picker.innerHTML = `<div class="picker">${turn(first - PICKER_PAGE, "earlier", "‹")}<div class="hands">${links.join("")}</div>${turn(first + PICKER_PAGE, "later", "›")}</div>`;
    for (const element of all(picker, "[data-word]"))
      setAttribute(element, "aria-label", words.say(`${element.dataset.word}`));
  }

  /** @param {string} name @param {string} value */
  function check(name, value) {
    for (const radio of menu.querySelectorAll("input")) if (radio.name === name) radio.checked = radio.value === value;
  }
  /** @param {string} name @returns {HTMLInputElement | null} */
  const checked = (name) => menu.querySelector(`[name="${name}"]:checked`);
  const usualLevel = () => remembered(dealKey).split(" ")[1] ?? "";
  const dealRandom = () => deal("random", hands.draw(usualLevel(), current(), Math.random()));

  /** Another form of the game has a page and a save of its own. That page deals as it opens. */
  function dealAsChosen() {
    const { value: variant = setup.variant.name, dataset } = checked("variant") ?? {};
    remember(`deal.${variant}`, `random ${checked("level")?.value ?? ""}`.trim());
    if (variant === setup.variant.name) return dealRandom();
    menu.close();
    remember("deal-next", variant);
    location.assign(`${dataset?.url}`);
  }

  /** Another form of the game leaves this one saved. */
  function warn() {
    const isThisForm = (checked("variant")?.value ?? setup.variant.name) === setup.variant.name;
    one(menu, "[data-giving-up]").hidden = !(isThisForm && atStake(store.state));
  }

  /** @param {boolean} isByNumber */
  function open(isByNumber) {
    check("variant", setup.variant.name);
    check("level", usualLevel());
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
    store.dispatch({ type: "deal", how, ...chosen });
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
  field.addEventListener("input", () => showHands(readHandNumber(field.value) || current()));
  picker.addEventListener("click", (event) => {
    const { deal: hand, turn, word } = hit(event, "a")?.dataset ?? {};
    if (!(hand || turn) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (hand) return deal("number", { hand: Number(hand) });
    showHands(Number(turn));
    all(picker, `[data-word="${word}"]`)[0]?.focus();
  });

  store.subscribe(({ step, ownsSave }, before) => {
    const isAnotherGame = step !== before.step && (!step.verb || step.verb.startsWith("deal"));
    if (isAnotherGame || ownsSave !== before.ownsSave) showUrl(isAnotherGame ? step.verb : "");
  });
  showUrl("");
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
