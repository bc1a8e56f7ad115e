// @ts-check
// Whose hands of the day the worker fetches ahead: a list of variants, the one that was opened last coming first.

// Each costs a page a day, on what may be a metered connection.
const MOST = 3;

/** @param {string[]} variants @param {string} opened */
export const withOpened = (variants, opened) => [...new Set([opened, ...variants])].slice(0, MOST);

/** @param {string} variant @param {string} today FreeCell's URL, which names no variant. */
export const todaysUrl = (variant, today) =>
  variant === "freecell" ? today : today.replace("/daily/", `/${variant}/daily/`);
