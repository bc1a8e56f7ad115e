// @ts-check
// The strip above the table: a rival's progress in a race, and the end of a hand's day.

/** @import { Page } from "./page.js" */
import { all, one, setText } from "../board/elements.js";
import { cardsHome } from "../rules/position.js";

/** @param {Page} page @param {HTMLElement} strip */
function bindRace({ store }, strip) {
  /** @type {[cards: number, since: number][]} */
  const splits = JSON.parse(one(strip, "#splits").textContent ?? "");
  const lanes = [...strip.querySelectorAll("progress")];
  store.subscribe(({ ms, game }) => {
    const seconds = Math.floor(ms / 1000);
    // Nobody is ahead before the clock has started.
    const rival = splits.filter(([, since]) => seconds && since <= seconds).at(-1)?.[0] ?? 0;
    [rival, cardsHome(game.play.position)].forEach((cards, index) => {
      lanes[index].value = cards;
      setText(lanes[index].nextElementSibling ?? strip, cards);
    });
    const state = rival === lanes[0].max ? "finished" : "playing";
    for (const word of all(strip, "[data-rival]")) word.hidden = word.dataset.rival !== state;
  });
}

/** @param {Page} page @param {HTMLElement} link */
function bindMidnight({ store, time }, link) {
  store.subscribe(() => {
    if (link.hidden && time.read().now >= Number(link.dataset.from)) link.hidden = false;
  });
}

/** @param {Page} page */
export function bindOccasions(page) {
  for (const strip of all(document, "[data-race]")) bindRace(page, strip);
  for (const link of all(document, ".occasion [data-from]")) bindMidnight(page, link);
}
