// @ts-check
// A newcomer's first game goes on in the lesson, which has a slot of its own. Whoever comes back to the site is shown the way to it.

/** @import { SiteStorage } from "../state/storage.js" */
import { isUnderWay } from "../state/owner.js";

/** @param {SiteStorage} storage @param {number} touchedAt When this table's saved game was last played. */
export function offerLeftLesson(storage, touchedAt) {
  /** @type {HTMLElement | null} */
  const offer = document.querySelector("[data-lesson-slot]");
  const save = offer && storage.json(`${offer.dataset.lessonSlot}`);
  if (offer && isUnderWay(save) && save.touchedAt > touchedAt) offer.hidden = document.referrer.endsWith("/lesson/");
}
