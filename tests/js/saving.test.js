import assert from "node:assert/strict";
import { test } from "node:test";
import { isWon } from "../../games/client/rules/play.js";
import { createHands } from "../../games/client/state/hands.js";
import { readSave } from "../../games/client/state/save.js";
import { createSiteTime } from "../../games/client/state/site_time.js";
import { createStorage } from "../../games/client/state/storage.js";
import { confirm, createBrowser, FREECELL, fakeStorage, HAND_2_WIN, tokenOf } from "./tabs.js";

const KEY = "solitaire.freecell";
const playOf = (tab) => tab.state.attempt.play;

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
  const token = tokenOf(createBrowser().open(1).play("tap 6S").state.attempt);
  const queue = ["tap JD", "move 9C c2", "hint", "number 5"];
  browser.local[KEY] = JSON.stringify({ version: 1, token, hand: 1, ms: 5000, queue });
  const { hand, log } = playOf(browser.open());
  assert.deepEqual([hand, log, JSON.parse(browser.local[KEY]).version], [1, "1a12b1", 3]);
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
  assert.deepEqual(browser.endings(), []);
  other.play(HAND_2_WIN[0]);
  assert.deepEqual([browser.endings(), other.state.left.attempt.play.hand], [["1 lost 1"], 1]);
});

test("a win is handed over once, an untouched or won hand is no loss, and a begun one is", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play(...HAND_2_WIN);
  confirm(tab);
  tab.play("number 3", "number 1", "tap 6S", "number 4");
  assert.deepEqual(browser.endings(), ["2 won 42", "1 lost 1"]);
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
  const record = { of: () => ({ solved: new Set([1, 2]) }) };
  const choices = { "": [[9, 2, 40]], easy: [1, 2, 3, 4, 5].map((hand) => [hand, 1, 30]) };
  const hands = createHands(
    { name: "freecell", lostHands: [] },
    choices,
    createStorage(() => local),
    record,
  );
  const drawn = [3, 4, 5].map((current) => hands.draw("easy", current, 0).hand);
  assert.deepEqual([...drawn, hands.draw("any", 3, 0.9).hand], [4, 5, 3, 9]);
});

test("a hand that a tab of version 1 has dealt is a play of its own", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play(...HAND_2_WIN);
  const { secret } = tab.state.attempt;
  const token = tokenOf({ ...createBrowser().open(99).state.attempt, touchedAt: browser.time + 1 }, "");
  browser.local[KEY] = JSON.stringify({ version: 1, token, hand: 99, ms: 0, queue: [] });
  tab.look();
  assert.deepEqual([playOf(tab).hand, tab.state.attempt.secret === secret], [99, false]);
});

const DAY = { slot: "day-freecell-2026-03-29" };

for (const slot of [DAY.slot, "race-key", "retry-id"])
  test(`${slot} and the ordinary game never displace each other`, () => {
    const browser = createBrowser();
    browser.open(1).play("tap 6S");
    browser.open(2, { slot }).play("tap JD", ...HAND_2_WIN.slice(0, 2));
    const opened = [browser.open(), browser.open(2, { slot }), browser.open(0, { asked: slot })];
    assert.deepEqual([opened.map((tab) => playOf(tab).cursor), browser.endings()], [[1, 2, 2], []]);
  });

test("New game on another table leads to the ordinary game that waits, and gives nothing up", () => {
  for (const page of [DAY, {}]) {
    const browser = createBrowser();
    browser.open(1).play("tap 6S");
    const other = browser.open(2, page).play(...HAND_2_WIN.slice(0, page.slot ? 3 : 0));
    assert.equal(other.isAtStake(), false);
    assert.deepEqual([playOf(other.play("number 9")).hand, other.state.isSaved], [9, false]);
    assert.deepEqual([playOf(other.play("random 7")).log, browser.endings()], ["1a1", []]);
    assert.equal(playOf(browser.open(2, DAY)).cursor, page.slot ? 3 : 0);
  }
});

test("with no game waiting, a deal gives the day's up, and another tab of it starts afresh", () => {
  const browser = createBrowser();
  const tab = browser.open(2, DAY).play(...HAND_2_WIN.slice(0, 3));
  const second = browser.open(2, DAY);
  assert.equal(tab.isAtStake(), true);
  tab.play("random 7");
  second.dispatch({ type: "hide", on: true });
  assert.deepEqual([playOf(second).cursor, Object.keys(browser.local)], [0, [KEY]]);
  assert.equal(playOf(browser.open().play("back")).hand, 2);
  assert.deepEqual([playOf(browser.open(2, DAY)).cursor, browser.endings()], [3, ["2 lost 3", "2 back 3"]]);
});

test("a day's win that has been seen leaves no save behind", () => {
  const browser = createBrowser();
  browser
    .open(2, DAY)
    .play(...HAND_2_WIN)
    .dispatch({ type: "shown" });
  assert.deepEqual(Object.keys(browser.local), []);
});

test("a hand in progress has one game and one clock, whichever way it is reached", () => {
  const ROUTES = {
    "its link": (browser, page) => browser.open(2, page),
    "its number": (browser) => browser.open(5).play("number 2"),
    "a tab that was open before": (_, __, early) => early.play(HAND_2_WIN[0]),
  };
  for (const [name, route] of Object.entries(ROUTES))
    for (const [first, second] of [
      [DAY, {}],
      [{}, DAY],
      [DAY, { slot: "race-key" }],
    ]) {
      const browser = createBrowser();
      const early = browser.open(2, second);
      browser.open(2, first).play(...HAND_2_WIN.slice(0, 5), "helped");
      const { state } = route(browser, second, early);
      const { cursor, helped } = state.attempt.play;
      assert.deepEqual([cursor, helped, state.ms, browser.endings()], [5, true, 5000, []], name);
    }
});

test("a game that is brought back is the only one of its hand", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play(...HAND_2_WIN.slice(0, 5), "number 7");
  browser.open(2, DAY).play(HAND_2_WIN[0]);
  tab.play("back");
  assert.deepEqual([playOf(browser.open(2, DAY)).cursor, browser.endings()], [5, ["2 lost 5", "2 lost 1", "2 back 5"]]);
});

test("a hand that version 2 dealt again under its token opens with its own moves", () => {
  const browser = createBrowser();
  const tab = browser.open(1).play("tap 6S");
  confirm(tab);
  const again = { version: 2, agains: 1, log: "2a1", cursor: 1 };
  browser.local[KEY] = JSON.stringify({ ...JSON.parse(browser.local[KEY]), ...again });
  assert.deepEqual(playOf(browser.open()).position, playOf(createBrowser().open(1).play("tap 9C")).position);
});

test("a posted page takes the slot as any other game does, unless it is an older copy", () => {
  const browser = createBrowser();
  const tab = browser.open(1).play("tap 6S");
  const older = tab.state.attempt;
  tab.play("tap 9C");
  assert.equal(playOf(browser.open(1, { posted: true, offered: older })).cursor, 2);
  const other = { ...older, secret: "e".repeat(32) };
  const posted = browser.open(1, { posted: true, offered: other });
  assert.deepEqual([browser.endings(), posted.state.left.attempt.play.cursor], [["1 lost 2"], 2]);
});

const HINT = { type: "hinted", hint: { move: ["t1", "c1", 1], hints: "" } };

for (const [name, page] of Object.entries({ "a day's": DAY, "a numbered": {} }))
  for (const isOtherWaiting of [false, true])
    test(`a hint at ${name} deal outlasts a reload${isOtherWaiting ? ", while another game waits" : ""}`, () => {
      const browser = createBrowser();
      if (isOtherWaiting) browser.open(1).play("tap 6S");
      browser.open(2, page).dispatch(HINT);
      assert.equal(playOf(browser.open(2, page)).helped, true);
      assert.deepEqual([playOf(browser.open(1)).cursor, browser.endings()], [Number(isOtherWaiting), []]);
    });

test("a hint at a deal reaches that hand's next game by any way, and no later one", () => {
  const browser = createBrowser();
  const early = browser.open(2);
  const tab = browser.open(5).play("number 2");
  tab.dispatch(HINT);
  assert.deepEqual([playOf(tab.play("number 5")).helped, playOf(tab.play("number 2")).helped], [false, true]);
  tab.play("number 5");
  assert.equal(playOf(early.play(...HAND_2_WIN)).helped, true);
  early.again();
  assert.equal(playOf(early).helped, false);
});
