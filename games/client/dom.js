// @ts-check
// The parts of a table's page that several modules draw on.

import { one } from "./board/elements.js";

export const form = one(document, "#game");
export const table = one(document, "[data-table]");
/** The script in the head has put the player's settings on the root, for the CSS. */
export const settings = document.documentElement.dataset;

/** @param {string} name */
export const banner = (name) => one(document, `[data-banner="${name}"]`);
/** @param {string} action */
export const control = (action) => one(document, `[data-action="${action}"]`);

/** A new node each time, or the same words twice running would be spoken once. @param {string} text */
export const speak = (text, region = one(form, "#speech")) =>
  region.replaceChildren(Object.assign(document.createElement("span"), { textContent: text }));
