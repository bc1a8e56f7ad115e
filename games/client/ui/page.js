// @ts-check
// Builds the parts that the table's other modules are given, from what the page brought.

/** @import { Variant } from "../rules/variants.js" */
/** @import { Choices } from "../state/hands.js" */
/** @import { Plural } from "./words.js" */
import { createBoard } from "../board/draw.js";
import { one } from "../board/elements.js";
import { createFocus } from "../board/focus.js";
import { readHandNumber } from "../rules/deals.js";
import { deal } from "../rules/play.js";
import { dealtGame, readToken, signedGame } from "../state/game.js";
import { createHands } from "../state/hands.js";
import { createOutbox } from "../state/outbox.js";
import { ownedStorage } from "../state/owner.js";
import { createRecord } from "../state/record.js";
import { resultPoster } from "../state/results.js";
import { readSave } from "../state/save.js";
import { createSaves, opening } from "../state/saving.js";
import { createSiteTime } from "../state/site_time.js";
import { slotOf } from "../state/slots.js";
import { createStorage } from "../state/storage.js";
import { createStore } from "../state/store.js";
import { htmxLoader, nextTask } from "./htmx.js";
import { createWords } from "./words.js";

/**
 * games/rendering/setup.py says what each of these holds.
 * @typedef {object} Setup
 * @property {Variant} variant
 * @property {Record<string, string | Plural>} words
 * @property {string[]} cards
 * @property {Record<"win" | "won" | "stuck", string>} panels
 * @property {Record<string, string>} urls
 * @property {Choices} choices
 * @property {string} stamp
 * @property {number} hand
 * @property {number} level
 * @property {number} par
 * @property {string} slot
 * @property {boolean} posted
 * @property {boolean} stored
 * @property {boolean} hasRecord
 */
/** @typedef {ReturnType<typeof createPage>} Page */

const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export function createPage() {
  /** @type {Setup} */
  const setup = JSON.parse(one(document, "#setup").textContent ?? "");
  const { variant } = setup;
  const form = one(document, "#game");
  const table = one(form, "[data-table]");
  // The script in the head has put the settings on the root, for the CSS.
  const settings = document.documentElement.dataset;

  /** @param {string} name */
  const banner = (name) => one(document, `[data-banner="${name}"]`);
  let hasWarned = false;
  const everybodys = createStorage(
    () => localStorage,
    () => {
      if (!hasWarned) banner("unsaved").hidden = false;
      hasWarned = true;
    },
  );
  const storage = ownedStorage(
    everybodys,
    () => document.cookie,
    () => location.replace(setup.urls.home),
  );
  const time = createSiteTime(storage, () => Date.now());
  if (!setup.stored) time.set(setup.stamp);
  // Most events are ticks, which need none of the dearer parts.
  const moment = () => ({
    tick: performance.now(),
    autoplay: settings.autoplay !== "off",
    get now() {
      return time.read().now;
    },
    get stamp() {
      return time.read().stamp;
    },
    get secret() {
      return newSecret();
    },
  });
  const postResult = resultPoster(setup.urls.results, storage.isOwn);
  const outbox = createOutbox(
    storage,
    (...request) => nextTask().then(() => postResult(...request)),
    () => time.read().now,
  );
  const record = createRecord(storage, outbox);
  const hands = createHands(variant.name, setup.choices, storage, record);

  // One stored page stands in for every hand of its variant.
  const hand = setup.hand || (setup.stored ? readHandNumber(location.pathname.split("/")[3]) : 0);
  function offeredGame() {
    const { level, par } = setup;
    if (!setup.stored)
      return {
        ...signedGame(readToken(variant, one(table, '[name="token"]').getAttribute("value") ?? ""), newSecret()),
        level,
        par,
      };
    const chosen = setup.hand
      ? { hand, level, par }
      : hand
        ? { hand, level: 0, par: 0 }
        : hands.draw(hands.usual(), 0, Math.random());
    return { ...dealtGame(deal(variant, chosen.hand), moment()), level: chosen.level, par: chosen.par };
  }

  const { lesson } = window;
  const slot = slotOf(storage, variant.name, setup.slot, new URLSearchParams(location.search).get("game"), hand);
  const savedText = storage.get(slot);
  const save = savedText === null ? undefined : readSave(variant, savedText, newSecret());
  const first = opening(offeredGame(), save, { slot, hand, posted: setup.posted });
  const link = setup.stored ? "doubt" : "up";
  const store = createStore({ ...first, link, tick: performance.now(), hidden: document.hidden }, moment, lesson);
  const words = createWords(setup.words, setup.cards);
  const board = createBoard(table, words);

  return {
    ...{ setup, form, table, settings, storage, time, outbox, record, hands, hand, save, store, words, board, banner },
    /** The table that `/` leads to from now on. */
    ownTable: lesson?.ownTable ?? setup.urls.home,
    saves: createSaves(store, storage, outbox, moment),
    /** The wins in a row, or 0 if they are too few to speak of, as in stats/summary.py. */
    streak: ({ streak } = record.of(variant.name)) => (streak < 2 ? 0 : streak),
    loadHtmx: htmxLoader(setup.urls.htmx),
    focus: createFocus(form, board),
    /** @param {string} action */
    control: (action) => one(document, `[data-action="${action}"]`),
    /** @param {string} name */
    remembered: (name) => storage.get(`prefers.${name}`) ?? "",
    /** @param {string} name @param {string} value */
    remember: (name, value) => storage.set(`prefers.${name}`, value),
    /** A new node each time, or the same words twice running would be spoken once. @param {string} text */
    speak: (text, region = one(form, "#speech")) =>
      region.replaceChildren(Object.assign(document.createElement("span"), { textContent: text })),
  };
}

/** Null if it cannot be had. @param {string} url @param {RequestInit} [request] @returns {Promise<any>} */
export const fetchJson = (url, request) =>
  fetch(url, request)
    .then((response) => response.json())
    .catch(() => null);
