// @ts-check
// A hundred hands to choose from, in the markup of templates/games/picker/picker.html.

import { all, hit, one, setAttribute } from "../board/elements.js";
import { LAST_HAND } from "../rules/deals.js";

const PICKER_PAGE = 100;

/** @param {Parts<"setup" | "hands" | "record" | "words">} parts @param {(hand: number) => void} onChosen @returns {(hand: number) => HTMLElement} Shows that hand among its hundred. */
export function bindPicker({ setup, hands, record, words }, onChosen) {
  const picker = one(document, "#picker");
  const { home } = setup.urls;
  const { isLost } = hands;

  /** @param {number} around */
  function show(around) {
    const first = around - ((around - 1) % PICKER_PAGE);
    const last = Math.min(first + PICKER_PAGE - 1, LAST_HAND);
    const { solved, givenUp } = record.of(setup.variant.name);
    let unsolved = 1;
    while (solved.has(unsolved) || isLost(unsolved)) unsolved++;
    /** @param {number} hand @param {string} word @param {string} [sign] */
    const turn = (hand, word, sign) =>
      hand > 0 && hand <= LAST_HAND
        ? `<a class="turn" href="${home}hands/?hand=${hand}" data-turn="${hand}"${sign ? ` data-word="${word}"` : ""}>${sign ?? ""}</a>`
        : "<span></span>";
    let links = "";
    for (let hand = first; hand <= last; hand++) {
      const mark = solved.has(hand) ? "solved" : givenUp.has(hand) ? "given-up" : "";
      const sign =
        mark && `<i class="${mark === "solved" ? "check" : "cross"}" role="img" data-word="${mark}Mark"></i>`;
      links += `<a href="${home}${hand}/" data-deal="${hand}" class="${isLost(hand) ? "lost" : mark}"${hand === around ? ' aria-current="true"' : ' tabindex="-1"'}>${hand}${sign}</a>`;
    }
    picker.innerHTML = `<div class="picker">${turn(first - PICKER_PAGE, "earlier", "‹")}${turn(unsolved, "")}${turn(last + 1, "later", "›")}<div class="hands">${links}</div></div>`;
    for (const element of all(picker, "[data-word]"))
      setAttribute(element, "aria-label", words.say(`${element.dataset.word}`));
    for (const link of all(picker, ".lost")) link.title = words.say("lostHand", { hand: `${link.dataset.deal}` });
    one(picker, ".picker > :nth-child(2)").textContent = words.say("unsolved", { hand: unsolved });
    const [list, current] = [".hands", "[aria-current]"].map((selector) => one(picker, selector));
    list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    return current;
  }

  picker.addEventListener("click", (event) => {
    const { deal, turn, word } = hit(event, "a")?.dataset ?? {};
    if (!(deal || turn) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (deal) return onChosen(Number(deal));
    const current = show(Number(turn));
    (all(picker, `[data-word="${word}"]`)[0] ?? current).focus();
  });
  // One Tab stop for the hundred, and arrows within them.
  picker.addEventListener("keydown", (event) => {
    const hand = Number(hit(event, "[data-deal]")?.dataset.deal);
    const row = hand && getComputedStyle(one(picker, ".hands")).gridTemplateColumns.split(" ").length;
    const wanted = hand + Number({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[event.key]);
    if (!(wanted > 0 && wanted <= LAST_HAND)) return;
    event.preventDefault();
    show(wanted).focus();
  });
  return show;
}
