// @ts-check
// Which games were played last. The server's twin, games/records/last_played.py, never sees a stored page.

/** @import { Page } from "./page.js" */
import { all, setAttribute } from "../board/elements.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @param {string} variant */
const gameOf = (variant) => variant.split("-")[0];

/** @param {string} name */
const cookie = (name) => new RegExp(`(?:^|; )${name}=([\\w.-]+)`).exec(document.cookie)?.[1] ?? "";

/** Points each link to a game at the variant of it that was played last. */
export function followLastPlayed() {
  const played = cookie("played").split(".");
  for (const link of all(document, "a[data-game]")) {
    const [, language, variant] = `${link.getAttribute("href")}`.split("/");
    const last = played.find((one) => gameOf(one) === gameOf(variant));
    if (last) setAttribute(link, "href", `/${language}/${last}/`);
  }
}

/** Safari keeps a script's cookie for a week only, so the server's is left alone while it is right. @param {string} name @param {string} value */
function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari and Firefox of the supported age have no cookieStore.
  if (cookie(name) !== value) document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** @param {Page} page */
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
