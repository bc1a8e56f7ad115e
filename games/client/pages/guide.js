// @ts-check
// A stored page was drawn for nobody, so its links to the games do not know where the player's game is.
// Nor does it have the owner's articles.

import { followLastPlayed } from "../app/last_played.js";
import { all } from "../board/elements.js";

followLastPlayed();

const RETRY_MS = 15000;

/** @param {HTMLElement} place */
async function fetchArticles(place) {
  const answer = await fetch(`${place.dataset.articles}`).catch(() => null);
  const list = answer?.ok ? await answer.text().catch(() => null) : null;
  if (list === null) setTimeout(fetchArticles, RETRY_MS, place);
  else place.outerHTML = list;
}

for (const place of all(document, "[data-articles]")) fetchArticles(place);
