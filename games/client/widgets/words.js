// @ts-check
// The page's own words, from the locale files. games/text/browser.py lists them.

/** @import { Card } from "../rules/cards.js" */
import { code, DECK, DOWN, isDown } from "../rules/cards.js";

/** @typedef {{ forms: string[], choice: string }} Plural `choice` has the form of each number below 200. */
/** @typedef {ReturnType<typeof createWords>} Words */

/** @param {Record<string, string | Plural>} texts @param {string[]} cardNames The deck, then a face-down card. */
export function createWords(texts, cardNames) {
  /** @param {string} key @param {Record<string, string | number>} values */
  function say(key, values = {}, count = 0) {
    const entry = texts[key] ?? "";
    const text =
      typeof entry === "string" ? entry : entry.forms[Number(entry.choice[count < 200 ? count : 100 + (count % 100)])];
    return text.replace(/%\((\w+)\)s/g, (_, name) => `${values[name]}`).replaceAll("%%", "%");
  }

  /** @param {Card} card */
  const card = (card) => cardNames[isDown(card) ? DECK.length : card % DECK.length];

  const byCode = new Map([...DECK, DOWN].map((one) => [code(one), card(one)]));

  return {
    say,
    card,
    /** @param {string} text Such as "TD" or "down". */
    code: (text) => byCode.get(text) ?? "",
  };
}

/** @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  /** @param {number} number */
  const pad = (number) => `${number}`.padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(rest)}`;
}
