// @ts-check
// Games that are still waiting in this browser belong in the record that the page shows.

import { one, setText } from "../games/board/elements.js";
import { createOutbox } from "../games/state/outbox.js";
import { ownedStorage } from "../games/state/owner.js";
import { resultPoster } from "../games/state/results.js";
import { createSiteTime } from "../games/state/site_time.js";
import { createStorage } from "../games/state/storage.js";

const panel = one(document, "[data-results]");
const storage = ownedStorage(
  createStorage(() => localStorage),
  () => document.cookie,
  () => location.reload(),
);
const time = createSiteTime(storage, () => Date.now());
const outbox = createOutbox(storage, resultPoster(`${panel.dataset.results}`, storage.isOwn), () => time.read().now);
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

outbox.subscribe((_, fate) => {
  hasStored ||= fate === "stored";
  count();
  if (hasStored && !outbox.waiting().length) location.reload();
});
addEventListener("online", outbox.deliver);
count();
outbox.deliver();
