// @ts-check
// The strip above a race's table: the rival's progress and the player's. Only that page loads it.

import { all, one, setText } from "../board/elements.js";
import { cleared } from "../rules/play.js";

/** @param {Parts<"store">} parts @param {HTMLElement} strip */
function bindRace({ store }, strip) {
  /** @type {[cards: number, since: number][]} */
  const splits = JSON.parse(one(strip, "#splits").textContent ?? "");
  const lanes = [...strip.querySelectorAll("progress")];
  store.subscribe(({ ms, attempt }) => {
    const seconds = Math.floor(ms / 1000);
    // Nobody is ahead before the clock has started.
    const rival = splits.filter(([, since]) => seconds && since <= seconds).at(-1)?.[0] ?? 0;
    [rival, cleared(attempt.play)].forEach((cards, index) => {
      lanes[index].value = cards;
      setText(lanes[index].nextElementSibling ?? strip, cards);
    });
    const state = rival === lanes[0].max ? "finished" : "playing";
    for (const word of all(strip, "[data-rival]")) word.hidden = word.dataset.rival !== state;
  });
}

window.bindStrip = (parts) => bindRace(parts, one(document, "[data-race]"));
