// @ts-check
// The strip above the table: a rival's progress in a race, and a hand of the day's calendar and midnight.

import { all, one, setAttribute, setText } from "../board/elements.js";
import { cleared } from "../rules/play.js";

const DAY_MS = 24 * 3600 * 1000;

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

/** Adds the wins that the calendar's markup lacks: those that are unsent, and on a stored page all. @param {Parts<"setup" | "record" | "words">} parts @param {HTMLElement} strip */
function bindCalendar({ setup, record, words }, strip) {
  const { day = "", start } = strip.dataset;

  function draw() {
    const { days, laterWins } = record.of(setup.variant.name);
    for (const { slot = "", form } of laterWins) {
      const date = Number(form?.hand) === setup.hand ? day : /^day-.*(.{10})$/.exec(slot)?.[1];
      const late = Number(form?.dealt_at) - (Number(start) + Date.parse(`${date}`) - Date.parse(day));
      // A win from before its hand's day is just a win.
      if (date && late >= 0) days[date] ||= late < DAY_MS;
    }
    for (const link of all(document, "#calendar [data-day]:not([data-solved])")) {
      const isOnTheDay = days[`${link.dataset.day}`];
      if (isOnTheDay === undefined) continue;
      link.dataset.solved = isOnTheDay ? "on-the-day" : "later";
      link.insertAdjacentHTML("beforeend", '<i class="check" role="img"></i>');
      setAttribute(one(link, "i"), "aria-label", words.say("solvedMark"));
    }
    /** @param {number} time @returns {number} */
    const run = (time) => (days[new Date(time).toISOString().slice(0, 10)] ? 1 + run(time - DAY_MS) : 0);
    const today = Date.parse(`${one(document, "#calendar").dataset.today}`);
    const dates = Object.keys(days).map(Date.parse);
    const figures = [run(today) || run(today - DAY_MS), Math.max(0, ...dates.map(run)), dates.length];
    all(document, "#calendar dd").forEach((figure, index) => {
      figure.dataset.value = `${Math.max(Number(figure.textContent), figures[index])}`;
      setText(figure, figure.dataset.value);
    });
    if (day in days || document.querySelector("#calendar[data-won]")) document.body.classList.add("is-solved");
  }

  draw();
  for (const type of ["record-changed", "htmx:afterSettle"]) addEventListener(type, draw);
}

/** @param {Parts<"store" | "time">} parts @param {HTMLElement} link */
function bindMidnight({ store, time }, link) {
  store.subscribe(() => {
    if (link.hidden && time.read().now >= Number(link.dataset.from)) link.hidden = false;
  });
}

/** @param {Parts<"setup" | "store" | "record" | "words" | "time">} parts */
export function bindStrips(parts) {
  for (const strip of all(document, "[data-race]")) bindRace(parts, strip);
  for (const strip of all(document, ".occasion[data-start]")) bindCalendar(parts, strip);
  for (const link of all(document, ".occasion [data-from]")) bindMidnight(parts, link);
}
