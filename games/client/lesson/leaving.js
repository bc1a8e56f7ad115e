// @ts-check
// A lesson deals no other hand. Whatever would deal one leads to the visitor's own table.

import { all, one, setAttribute, setText } from "../board/elements.js";
import { form } from "../dom.js";
import { isUnderWay } from "../state/owner.js";

/** The variant of this game that was played last. A stored page has only the cookie to tell it. @param {HTMLElement} strip */
export function ownTable(strip) {
  const link = one(strip, "a");
  const [, language, first] = `${link.getAttribute("href")}`.split("/");
  const played = /(?:^|; )played=([\w.-]+)/.exec(document.cookie)?.[1].split(".") ?? [];
  const variants = `${strip.dataset.variants}`.split(" ");
  return `/${language}/${played.find((name) => variants.includes(name)) ?? first}/`;
}

/** The table of this game that the tab has come from, as app/url.js noted it. @param {HTMLElement} strip */
function tableLeft(strip) {
  try {
    const [game, path] = sessionStorage.table.split(" ");
    return game === strip.dataset.lesson ? `/${location.pathname.split("/")[1]}${path}` : null;
  } catch {
    return null;
  }
}

/** @param {Parts<"store" | "storage" | "ownTable">} parts @param {HTMLElement} strip @returns {(button: Pick<HTMLButtonElement, "value">) => boolean} In place of the menu's. */
export function bindLeaving({ store, storage, ownTable: home }, strip) {
  const url = tableLeft(strip) ?? home;
  setAttribute(one(strip, "a"), "href", url);
  /** The buttons' own words. @type {WeakMap<Node, string>} */
  const usual = new WeakMap();

  /** "New game" would not be true of a game that is waiting. */
  function label() {
    form.querySelector('[value="next"]')?.remove();
    const isWaiting = url !== home || isUnderWay(storage.json(url.split("/")[2]));
    for (const { lastChild: words } of all(form, '[data-action="new"], [value="random"]')) {
      if (!words) continue;
      if (!usual.has(words)) usual.set(words, words.textContent ?? "");
      setText(words, (isWaiting ? strip.dataset.myGame : usual.get(words)) ?? "");
    }
  }

  label();
  for (const type of ["storage", "pageshow"]) addEventListener(type, label);
  store.subscribe((state, before) => state.attempt !== before.attempt && label());

  return ({ value }) => {
    const [how] = value.split(" ");
    const isDeal = ["menu", "random", "number", "next"].includes(how);
    if (isDeal) location.assign(url);
    return isDeal;
  };
}
