// @ts-check
// The New game menu, and the URL of the hand on the table.

/** @import { Page } from "./page.js" */
import { all, hit, one, setAttribute, setText } from "../board/elements.js";
import { LAST_HAND, readHandNumber } from "../rules/deals.js";
import { isWon } from "../rules/play.js";

const PICKER_PAGE = 10;

/** @param {Page} page @returns {(button: HTMLButtonElement) => boolean} Takes a button, and says whether it was the menu's. */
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
        `<a href="${home}${hand}/" data-deal="${hand}">${hand}${solved.has(hand) ? '<i class="check" role="img" data-word="solvedMark"></i>' : ""}</a>`,
    );
    picker.innerHTML = `<div class="picker">${turn(first - PICKER_PAGE, "earlier", "‹")}<div class="hands">${links.join("")}</div>${turn(first + PICKER_PAGE, "later", "›")}</div>`;
    for (const element of all(picker, "[data-word]"))
      setAttribute(element, "aria-label", words.say(`${element.dataset.word}`));
  }

  function open() {
    const link = one(menu, "[data-hand-link]");
    const { begun, play } = store.state.game;
    setAttribute(link, "href", `${home}${play.hand}/`);
    setText(one(link, "span"), `${home}${play.hand}/`);
    setAttribute(field, "aria-invalid", null);
    field.value = "";
    one(menu, "[data-giving-up]").hidden = !begun || isWon(play);
    showHands(play.hand);
    if (!menu.open) menu.showModal();
  }

  /** @param {string} how @param {{ hand: number, level?: number, par?: number }} chosen */
  function deal(how, chosen) {
    menu.close();
    store.dispatch({ type: "deal", how, ...chosen });
  }

  /** @param {boolean} isByNumber */
  function showUrl(isByNumber) {
    const handUrl = `${home}${current()}/`;
    const isFirstHand = current() === urlHand;
    if (!isFirstHand) document.querySelector(".occasion")?.remove();
    // A page that ignores the save would start its game again on a reload.
    const keepsFirstUrl = isFirstHand && (setup.resumes || !store.state.ownsSave);
    const isRight = [home, handUrl, keepsFirstUrl && firstUrl].includes(location.pathname);
    const url = isByNumber ? handUrl : isRight ? location.pathname : home;
    if (url !== location.pathname) history.replaceState(null, "", url);
    if (url === home || url === handUrl)
      document.title = words.say(url === home ? "homeTitle" : "handTitle", { hand: current() });
    // The server points these at the hand, for a browser that has no save to resume.
    for (const link of all(document, "header a[hreflang]")) {
      setAttribute(link, "href", url.replace(/^\/[^/]+/, `/${link.getAttribute("hreflang")}`));
    }
  }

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
    if (isAnotherGame || ownsSave !== before.ownsSave) showUrl(isAnotherGame && step.verb === "deal number");
  });
  showUrl(false);

  return ({ value, dataset }) => {
    const [how] = value.split(" ");
    const typed = readHandNumber(field.value);
    if (how === "menu") open();
    else if (how === "again") deal(how, { hand: current() });
    else if (how === "number" && typed) deal(how, { hand: typed });
    else if (how === "number") {
      setAttribute(field, "aria-invalid", true);
      field.focus();
    } else if (how === "random") {
      // "New hand" keeps to the difficulty that was last chosen in the menu.
      if (!("sameLevel" in dataset)) remember(dealKey, value);
      deal(how, hands.draw(remembered(dealKey).split(" ")[1] ?? "", current(), Math.random()));
    } else return false;
    return true;
  };
}
