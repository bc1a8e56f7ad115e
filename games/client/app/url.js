// @ts-check
// Keeps the URL, the title and the strip above the table true to the game that is on it.

import { all, setAttribute } from "../board/elements.js";
import { isWon } from "../rules/play.js";

/** @param {Parts<"setup" | "store" | "words">} parts */
export function bindUrl({ setup, store, words }) {
  const { home } = setup.urls;
  const firstUrl = location.pathname;
  /** @type {HTMLElement | null} */
  const strip = document.querySelector(".occasion");

  const isStripsHand = () => Boolean(strip) && store.state.attempt.play.hand === setup.hand;

  /** @param {string} verb What brought this game to the table, if it is new there. */
  function urlFor(verb) {
    const { slot, isSaved, attempt } = store.state;
    const handUrl = `${home}${attempt.play.hand}/`;
    if (isStripsHand()) return firstUrl;
    if (slot !== setup.variant.name) return slot === setup.slot && !isSaved ? firstUrl : `${home}?game=${slot}`;
    return verb === "deal number" || location.pathname === handUrl ? handUrl : home;
  }

  /** @param {string} verb */
  function show(verb) {
    const { attempt } = store.state;
    const url = urlFor(verb);
    const hasStrip = isStripsHand();
    if (strip) strip.hidden = !hasStrip;
    document.body.classList.toggle("has-occasion", hasStrip);
    if (url !== location.pathname + (location.search.includes("game=") ? location.search : "")) {
      history.replaceState(null, "", url);
      // The server knows which page has this game's strip.
      if (/game=(day|race)-/.test(url)) location.reload();
    }
    if (url.startsWith(home) && !hasStrip)
      document.title = words.say(url === home ? "homeTitle" : "handTitle", { hand: attempt.play.hand });
    // The server points these at the hand, for a browser that has no save to resume.
    for (const link of all(document, "header a[hreflang]")) {
      setAttribute(link, "href", url.replace(/^\/[^/]+/, `/${link.getAttribute("hreflang")}`));
    }
    // For "Back to the game" in templates/base.html. A hand of the day keeps its date after midnight.
    const wayBack = isWon(attempt.play) ? home : (hasStrip && strip?.dataset.url) || url;
    try {
      sessionStorage.table = `${attempt.play.variant.game} ${wayBack.replace(/^\/[^/]+/, "")}`;
    } catch {}
  }

  store.subscribe(({ step, isSaved, attempt, hidden }, before) => {
    const isAnotherGame = step !== before.step && (!step.verb || step.verb.startsWith("deal"));
    const hasChanged =
      isSaved !== before.isSaved || hidden !== before.hidden || isWon(attempt.play) !== isWon(before.attempt.play);
    if (isAnotherGame || hasChanged) show(isAnotherGame ? step.verb : "");
  });
  show("");
}
