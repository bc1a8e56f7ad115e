// @ts-check
// Which games were played last. The server's twin, games/records/last_played.py, never sees a stored page.

import { all, setAttribute } from "../board/elements.js";
import { cookie, setCookie } from "./cookies.js";

/** @param {string} variant */
const gameOf = (variant) => variant.split("-")[0];

/** Points each link to a game at the variant of it that was played last. */
export function followLastPlayed() {
  const played = cookie("played").split(".");
  for (const link of all(document, "a[data-game]:not([data-left])")) {
    const [, language, variant] = `${link.getAttribute("href")}`.split("/");
    const last = played.find((one) => gameOf(one) === gameOf(variant));
    if (last) setAttribute(link, "href", `/${language}/${last}/`);
  }
}

/** @param {Parts<"ownTable" | "store">} parts */
export function bindLastPlayed({ ownTable, store }) {
  const [, language, variant] = ownTable.split("/");

  function remember() {
    const others = cookie("played")
      .split(".")
      .filter((one) => one && gameOf(one) !== gameOf(variant));
    setCookie("played", [variant, ...others].join("."));
    setCookie("language", language);
    followLastPlayed();
  }

  remember();
  // Another tab may have opened another game since.
  store.subscribe(({ hidden }, before) => before.hidden && !hidden && remember());
}
