// @ts-check
// A setting takes effect through an attribute of the root, which the CSS and the scripts both read.

/** @import { Preferences } from "../state/preferences.js" */
import { one, setAttribute } from "../board/elements.js";
import { form } from "../dom.js";

export function tintBrowser() {
  setAttribute(one(document, '[name="theme-color"]'), "content", getComputedStyle(form).getPropertyValue("--deep"));
}

/** @param {Preferences} preferences @param {string} name @param {string} value Empty for the default. */
export function choose(preferences, name, value) {
  preferences.set(name, value);
  setAttribute(document.documentElement, `data-${name}`, value || null);
  tintBrowser();
}
