// @ts-check
// A hand of the day's strip: its calendar, and midnight. Only that page loads it.

import { all, one, setAttribute, setText } from "../board/elements.js";

const DAY_MS = 24 * 3600 * 1000;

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

window.bindStrip = (parts) => {
  bindCalendar(parts, one(document, ".occasion"));
  for (const link of all(document, ".occasion [data-from]")) bindMidnight(parts, link);
};
