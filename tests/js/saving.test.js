import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon } from "../../games/static/games/rules/play.js";
import { createHands } from "../../games/static/games/state/hands.js";
import { readSave } from "../../games/static/games/state/save.js";
import { createSiteTime } from "../../games/static/games/state/site_time.js";
import { createStorage } from "../../games/static/games/state/storage.js";
import { confirm, createBrowser, FREECELL, fakeStorage, HAND_2_WIN, tokenOf } from "./tabs.js";

const KEY = "solitaire.freecell";
const playOf = (tab) => tab.state.game.play;

test("a new tab has the unsent moves, the redo list and the clock", () => {
  const browser = createBrowser();
  const first = browser.open(1).play("tap 6S");
  confirm(first);
  first.play("tap 9C", "tap 2H", "undo");
  const second = browser.open();
  assert.deepEqual([playOf(second).position, second.state.ms], [playOf(first).position, 3000]);
  assert.equal(playOf(second.play("redo")).cursor, 3);
});

test("a save of version 1 plays its queue, but not a deal that never came", () => {
  const browser = createBrowser();
  const token = tokenOf(createBrowser().open(1).play("tap 6S").state.game);
  const queue = ["tap JD", "move 9C c2", "hint", "number 5"];
  browser.local[KEY] = JSON.stringify({ version: 1, token, hand: 1, ms: 5000, queue });
  const { hand, log } = playOf(browser.open());
  assert.deepEqual([hand, log, JSON.parse(browser.local[KEY]).version], [1, "1a12b1", 2]);
});

test("each kind of damage is noticed, and the save is left until a move", () => {
  const browser = createBrowser();
  browser.open(1).play("tap 6S");
  const whole = JSON.parse(browser.local[KEY]);
  const faults = [
    { log: "121" },
    { hand: 0 },
    { hand: "1" },
    { secret: "x" },
    { cursor: -1 },
    { ms: null },
    { token: "1" },
  ];
  for (const text of ["", "[]", "null", ...faults.map((fault) => JSON.stringify({ ...whole, ...fault }))]) {
    assert.equal(readSave(FREECELL, text, ""), null, text);
    browser.local[KEY] = text;
    browser.open();
    assert.equal(browser.local[KEY], text);
  }
});

test("looking at another hand gives up nothing, and moving there does", () => {
  const browser = createBrowser();
  browser.open(1).play("tap 6S");
  const other = browser.open(2).play("tap JD");
  assert.deepEqual(browser.finished, []);
  other.play(HAND_2_WIN[0]);
  assert.deepEqual(
    browser.finished.map(({ play }) => play.hand),
    [1],
  );
});

test("a win is handed over once, an untouched or won hand is no loss, and a begun one is", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play(...HAND_2_WIN);
  confirm(tab);
  for (const hand of [3, 1]) tab.dispatch({ type: "deal", how: "number", hand });
  tab.play("tap 6S").dispatch({ type: "deal", how: "again", hand: 1 });
  tab.dispatch({ type: "deal", how: "number", hand: 4 });
  const fates = browser.finished.map(({ play }) => `${play.hand} ${isWon(play)}`);
  assert.deepEqual(fates, ["2 true", "1 false"]);
});

test("a win is resumed until its result has been seen", () => {
  const browser = createBrowser();
  browser.open(2).play(...HAND_2_WIN);
  const again = browser.open();
  assert.equal(isWon(playOf(again)), true);
  again.dispatch({ type: "shown" });
  assert.equal(playOf(browser.open()).cursor, 0);
});

test("two tabs take turns, and following writes nothing", () => {
  const browser = createBrowser();
  const first = browser.open(1).play("tap 6S");
  const second = browser.open().play("tap 9C");
  const written = browser.local[KEY];
  first.look();
  assert.deepEqual([playOf(first).cursor, browser.local[KEY]], [2, written]);
  first.play("tap 2H");
  second.look();
  assert.equal(playOf(second).cursor, 3);
});

test("a tab's late answer does not write over another tab's move", () => {
  const browser = createBrowser();
  const first = browser.open(1).play("tap 6S");
  browser.open().play("tap 9C");
  confirm(first);
  assert.deepEqual([playOf(first).cursor, playOf(browser.open()).cursor], [2, 2]);
});

test("an older copy from another tab does not take a move back", () => {
  const browser = createBrowser();
  const tab = browser.open(1).play("tap 6S");
  const older = browser.local[KEY];
  tab.play("tap 9C");
  browser.local[KEY] = older;
  tab.look();
  assert.deepEqual([playOf(tab).cursor, playOf(browser.open()).cursor], [2, 2]);
});

test("what full storage will not take is kept for the page, and reported", () => {
  const full = Object.assign(fakeStorage(), { "solitaire.a": "old" });
  Object.getPrototypeOf(full).setItem = () => assert.fail("full");
  let failures = 0;
  const storage = createStorage(
    () => full,
    () => failures++,
  );
  storage.set("a", "new");
  assert.deepEqual([storage.get("a"), storage.keys(""), failures], ["new", ["a"], 1]);
});

test("the site's time ignores a wrong clock, one that jumps back, and a stale page", () => {
  const local = fakeStorage();
  let device = 5000;
  const time = createSiteTime(
    createStorage(() => local),
    () => device,
  );
  time.set("1800000000000:signature");
  device += 60_000;
  assert.equal(time.read().now, 1800000060000);
  device = 0;
  time.read();
  device += 2000;
  time.set("1700000000000:signature");
  assert.deepEqual(time.read(), { stamp: "1800000000000:signature", now: 1800000062000 });
});

test("a random hand is unsolved and new for as long as there are such", () => {
  const local = fakeStorage();
  const outbox = { waiting: () => [["key", { variant: "freecell", won: true, form: { hand: 2 } }]] };
  const choices = { "": [[9, 2, 40]], easy: [1, 2, 3, 4, 5].map((hand) => [hand, 1, 30]) };
  const hands = createHands(
    "freecell",
    choices,
    createStorage(() => local),
    outbox,
  );
  hands.setSolved({ freecell: [1], klondike: [4] });
  const drawn = [3, 4, 5].map((current) => hands.draw("easy", current, 0).hand);
  assert.deepEqual([...drawn, hands.draw("any", 3, 0.9).hand], [4, 5, 3, 9]);
});

test("a hand that a tab of version 1 has dealt is a play of its own", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play(...HAND_2_WIN);
  const { secret } = tab.state.game;
  const token = tokenOf({ ...createBrowser().open(99).state.game, touchedAt: browser.time + 1 }, "");
  browser.local[KEY] = JSON.stringify({ version: 1, token, hand: 99, ms: 0, queue: [] });
  tab.look();
  assert.deepEqual([playOf(tab).hand, tab.state.game.secret === secret], [99, false]);
});
