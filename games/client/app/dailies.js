// @ts-check
// Whose hands of the day to fetch ahead: a list of variants, the one that was opened last coming first.

// Each costs a page a day, on what may be a metered connection.
const MOST = 3;

/** Older pages write "yes" for FreeCell. @param {string} list */
const variantsIn = (list) => list.replace("yes", "freecell").split(" ").filter(Boolean);

/** @param {string} list @param {string} variant */
export const withDaily = (list, variant) => [...new Set([variant, ...variantsIn(list)])].slice(0, MOST).join(" ");

/** @param {string} list @param {string} today FreeCell's URL, which names no variant. */
export const todaysUrls = (list, today) =>
  variantsIn(list).map((variant) => (variant === "freecell" ? today : today.replace("/daily/", `/${variant}/daily/`)));
