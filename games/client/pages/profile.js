// @ts-check
// What only the browser knows of a profile or a circle: the games that are still waiting in it, and its time zone.

import { all, one, setText } from "../board/elements.js";
import { resultPoster } from "../network/results.js";
import "../sharing.js";
import { createOutbox } from "../state/outbox.js";
import { ownedStorage } from "../state/owner.js";
import { createRecord } from "../state/record.js";
import { createSiteTime } from "../state/site_time.js";
import { createStorage } from "../state/storage.js";

const STALE_MS = 10 * 60_000;
const loadedAt = Date.now();
const panel = one(document, "[data-results]");
const storage = ownedStorage(
  createStorage(() => localStorage),
  () => document.cookie,
  () => location.reload(),
);
const time = createSiteTime(storage, () => Date.now());
const outbox = createOutbox(storage, resultPoster(`${panel.dataset.results}`, storage.isOwn), () => time.read().now);
createRecord(storage, outbox); // It notes what this page delivers.
let hasStored = false;

function count() {
  const waiting = outbox.waiting().filter(([, entry]) => !entry.resumed).length;
  for (const [name, number] of Object.entries({ waiting, refused: outbox.refused.size, held: storage.held() })) {
    const figure = one(panel, `[data-stat="${name}"]`);
    figure.dataset.value = `${number}`;
    setText(figure, number);
    one(panel, `[data-line="${name}"]`).hidden = !number;
  }
}

/** In the server's own order of words. */
function showLocalTimes() {
  const date = /** @type {const} */ ({ day: "numeric", month: "long", year: "numeric" });
  const clock = /** @type {const} */ ({ hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { ...date, ...clock });
  for (const element of all(document, ".history time")) {
    const parts = format.formatToParts(new Date(`${element.getAttribute("datetime")}`));
    const { day, month, year, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
    setText(element, `${day} ${month} ${year}, ${hour}:${minute}`);
  }
  document.querySelector("[data-site-zone]")?.remove();
}

outbox.subscribe((_, fate) => {
  hasStored ||= fate === "stored";
  count();
  if (hasStored && !outbox.waiting().length) location.reload();
});
// A phone keeps a tab for days, and "Today" must not be yesterday.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && navigator.onLine && Date.now() - loadedAt > STALE_MS) location.reload();
});
addEventListener("online", outbox.deliver);
count();
outbox.deliver();
showLocalTimes();
