// Tabs with no page: the state, its saving and its requests, over one browser's storage.

import "../../games/client/kinds/freecell/index.js";
import { deal } from "../../games/client/rules/play.js";
import { snapshotOf } from "../../games/client/rules/snapshots.js";
import { dealtAttempt } from "../../games/client/state/attempt.js";
import { ownedStorage } from "../../games/client/state/owner.js";
import { readSave } from "../../games/client/state/save.js";
import { createSaves, opening } from "../../games/client/state/saving.js";
import { slotOf } from "../../games/client/state/slots.js";
import { createStorage } from "../../games/client/state/storage.js";
import { createStore } from "../../games/client/state/store.js";

export const FREECELL = { name: "freecell", game: "freecell", deckSize: 52, pace: 300, lostHands: [11982] };
export const HAND_2_WIN =
  `5S c1,3H c2,7D c3,9S t3,8D t3,3H f3,TS t4,4H f3,7S t3,9D t4,TD t2,4S t5,6D t3,5S t3,4D t3,JC t1,\
KH c1,9H c2,5D t6,QC t7,TS t7,JH t2,3D f2,7C t8,5H t4,5D t5,4D f2,KH t6,5D f2,5H f3,8S t7,QS t6,7D t7,6C t7,6H t8,JH t6,\
8H t2,QH t4,9C t1,TH t5,TC t6,KS c1`
    .split(",")
    .map((step) => `move ${step}`);

/** Like localStorage, its items are its only keys. */
export function fakeStorage() {
  const methods = {
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, text) {
      this[key] = text;
    },
    removeItem(key) {
      delete this[key];
    },
  };
  return Object.create(methods);
}

/** A tab's parts, as main.js puts them together. */
export function openTab({ storage, outbox, moment, variant = FREECELL, offered, lesson, ...page }) {
  const { hand = 0, slot: own = variant.name, asked = null } = page;
  const slot = slotOf(storage, variant.name, own, asked, hand);
  const text = storage.get(slot);
  const save = text === null ? undefined : readSave(variant, text, moment().secret);
  const first = opening(offered, save, { slot, hand, posted: Boolean(page.posted) });
  const tab = createStore({ ...first, tick: moment().tick }, moment, lesson);
  const saves = createSaves(tab, storage, outbox, moment);
  saves.start();
  return Object.assign(tab, saves);
}

export function createBrowser() {
  const browser = { local: fakeStorage(), time: 1000, secrets: 0, sent: [] };
  const moment = () => {
    const secret = `${++browser.secrets}`.padStart(32, "0");
    return { tick: browser.time, now: browser.time, stamp: "stamp", secret, autoplay: true };
  };
  const outbox = { put: (_, entry) => browser.sent.push(entry) };
  /** Such as "2 lost 20", with the hand and its moves. */
  browser.endings = () =>
    browser.sent
      .filter(({ repeat }) => !repeat)
      .map(({ won, resumed, form }) => `${form.hand} ${won ? "won" : resumed ? "back" : "lost"} ${form.cursor}`);
  browser.open = (hand = 0, page = {}) => {
    const storage = ownedStorage(
      createStorage(() => browser.local),
      () => "",
    );
    const offered = dealtAttempt(deal(FREECELL, hand || 1), moment());
    const tab = openTab({ storage, outbox, moment, offered, hand, ...page });
    tab.play = (...inputs) => {
      for (const text of inputs) {
        browser.time += 1000;
        const [verb, number] = text.split(" ");
        if (verb === "back") tab.takeBack();
        else if (verb === "number" || verb === "random") tab.deal({ hand: Number(number) }, verb);
        else tab.input(text);
      }
      return tab;
    };
    return tab;
  };
  return browser;
}

/** The browser never checks a signature, so this one has none worth the name. */
export function tokenOf({ play, dealtAt, touchedAt, splits }, id = "f".repeat(32)) {
  const { hand, elapsedMs, helped, cursor, log, plan } = play;
  const snapshot = snapshotOf(play.labels, play.position);
  const fields = [
    1,
    "freecell",
    hand,
    id,
    dealtAt,
    touchedAt,
    elapsedMs,
    +helped,
    cursor,
    snapshot,
    log,
    plan,
    1,
    splits,
  ];
  return `${fields.join(".")}:signature`;
}

export const answerTo = (state, more) => ({
  ...{ token: tokenOf(state.attempt), problem: "", notice: "", hint: "", panel: "", level: 1, par: 40 },
  ...more,
});

export const confirm = (tab, sent = tab.state, more = {}) =>
  tab.dispatch({ type: "answered", sent, answer: answerTo(sent, more) });

export const settle = () => new Promise(setImmediate);
