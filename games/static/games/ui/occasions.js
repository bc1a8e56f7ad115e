// @ts-check
// The strip above the table: a rival's progress in a race, and the mark and the end of a hand's day.

/** @import { Page } from "./page.js" */
import { all, one, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { cardsHome } from "../rules/position.js";

/** @param {Page} page @param {HTMLElement} strip */
function bindRace({ store, banner }, strip) {
  if (store.state.game.begun && document.querySelector('[data-banner="race"]')) banner("race").hidden = true;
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

/** Like the calendar, it counts no win that was dealt before the day. @param {Page} page @param {HTMLElement} strip */
function bindDayMark({ store, setup, outbox, hands, remember, remembered }, strip) {
  const { day = "", start } = strip.dataset;
  const { name } = setup.variant;
  const wonKey = name === "freecell" ? "day-won" : `day-won.${name}`;
  /** @param {unknown} hand @param {unknown} dealtAt */
  const counts = (hand, dealtAt) => hand === setup.hand && Number(dealtAt) >= Number(start);
  /** @param {unknown} isSolved */
  function markIf(isSolved) {
    if (!isSolved) return;
    document.body.classList.add("is-solved");
    if (remembered(wonKey) !== day) remember(wonKey, day);
  }
  function look() {
    const { play, dealtAt } = store.state.game;
    markIf((isWon(play) && counts(play.hand, dealtAt)) || document.querySelector("#calendar[data-won]"));
  }

  // A stored page comes with no record, and the server knows of no win that is still waiting.
  markIf(setup.stored && remembered(wonKey) === day && hands.solved().has(setup.hand));
  const waiting = outbox.waiting().filter(([, { won, variant }]) => won && variant === name);
  markIf(waiting.some(([, { form }]) => counts(form?.hand, form?.dealt_at)));
  look();
  store.subscribe((state, before) => state.game !== before.game && look());
  addEventListener("htmx:afterSettle", look);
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
  for (const strip of all(document, ".occasion[data-start]")) bindDayMark(page, strip);
  for (const link of all(document, ".occasion [data-from]")) bindMidnight(page, link);
}
