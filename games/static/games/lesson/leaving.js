// @ts-check
// A lesson deals no other hand. Whatever would deal one leads to the visitor's own table.

/** @import { Page } from "../ui/page.js" */
import { all, one, setAttribute, setText } from "../board/elements.js";

/** The variant of this game that was played last. A stored page has only the cookie to tell it. @param {HTMLElement} strip */
export function ownTable(strip) {
  const link = one(strip, "a");
  const [, language, first] = `${link.getAttribute("href")}`.split("/");
  const played = /(?:^|; )played=([\w.-]+)/.exec(document.cookie)?.[1].split(".") ?? [];
  const variants = `${strip.dataset.variants}`.split(" ");
  const url = `/${language}/${played.find((name) => variants.includes(name)) ?? first}/`;
  setAttribute(link, "href", url);
  return url;
}

/** @param {Page} page @param {HTMLElement} strip @returns {(button: Pick<HTMLButtonElement, "value">) => boolean} In place of the menu's. */
export function bindLeaving({ form, store, storage, hand, ownTable: url }, strip) {
  /** The buttons' own words. @type {WeakMap<Node, string>} */
  const usual = new WeakMap();

  /** "New game" would not be true of a game that is waiting. */
  function label() {
    const save = storage.json(url.split("/")[2]);
    const isWaiting = (save?.begun || save?.play) && !save.shown;
    for (const { lastChild: words } of all(form, '[data-action="new"], [value="random"]')) {
      if (!words) continue;
      if (!usual.has(words)) usual.set(words, words.textContent ?? "");
      setText(words, (isWaiting ? strip.dataset.myGame : usual.get(words)) ?? "");
    }
  }

  label();
  for (const type of ["storage", "pageshow"]) addEventListener(type, label);
  store.subscribe((state, before, event) => {
    if (event.type === "deal" && event.hand !== hand) location.assign(url);
    if (state.game !== before.game) label();
  });

  return ({ value }) => {
    const [how] = value.split(" ");
    if (how === "again") store.dispatch({ type: "deal", how, hand });
    else if (["menu", "random", "number", "next"].includes(how)) location.assign(url);
    else return false;
    return true;
  };
}
