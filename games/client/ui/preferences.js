// @ts-check
// A setting takes effect through an attribute of the root, which the CSS and the scripts both read.

/** @import { Page } from "./page.js" */
import { one, setAttribute } from "../board/elements.js";

/** @param {Page} page */
export function tintBrowser({ form }) {
  setAttribute(one(document, '[name="theme-color"]'), "content", getComputedStyle(form).getPropertyValue("--deep"));
}

/** @param {Page} page @param {string} name @param {string} value Empty for the default. */
export function choose(page, name, value) {
  page.remember(name, value);
  setAttribute(document.documentElement, `data-${name}`, value || null);
  tintBrowser(page);
}
