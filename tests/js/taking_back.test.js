import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, createBrowser, HAND_2_WIN } from "./tabs.js";

const playOf = (tab) => tab.state.attempt.play;
const midway = (browser = createBrowser()) => browser.open(2).play(...HAND_2_WIN.slice(0, 20));

const SLIPS = {
  "a restart": ["restart"],
  "two restarts with a move between": ["restart", "tap 6H", "restart"],
  "another hand": ["number 5"],
  "two other hands": ["number 5", "random 6"],
  "a deal and a restart": ["number 1", "tap 6S", "restart"],
};

for (const [name, slip] of Object.entries(SLIPS))
  test(`one button takes back ${name}, in the save too`, () => {
    const browser = createBrowser();
    const tab = midway(browser);
    const { position, log } = playOf(tab);
    confirm(tab.play(...slip));
    browser.open().play("back");
    tab.look();
    for (const one of [tab, browser.open()]) {
      assert.deepEqual([playOf(one).position, playOf(one).log], [position, log]);
      assert.ok(one.state.ms >= 19_000);
    }
  });

test("undo stops at the deal", () => {
  const tab = midway().play("number 1", "tap 6S", "tap 9C", "tap 2H", "undo", "undo", "undo", "undo");
  assert.deepEqual([playOf(tab).hand, playOf(tab).cursor, playOf(tab.play("redo")).cursor], [1, 0, 1]);
});

test("the button is for the game that was left last, and a stray move made meanwhile is no loss", () => {
  const browser = createBrowser();
  const tab = midway(browser).play("number 1", "tap 6S", "tap 9C", "tap 2H", "number 6");
  assert.equal(playOf(tab.play("back")).hand, 1);
  tab.play("number 2", HAND_2_WIN[0], "back");
  assert.deepEqual(browser.endings(), ["2 lost 20", "1 lost 3", "1 back 3", "1 lost 3", "1 back 3"]);
  assert.deepEqual([playOf(browser.open(2)).cursor, playOf(browser.open()).cursor], [1, 3]);
});

test("a fourth move in the new hand ends the offer, however that hand came", () => {
  for (const open of [(tab) => tab.play("number 1"), (_, browser) => browser.open(1)]) {
    const browser = createBrowser();
    const tab = open(midway(browser), browser).play("tap 6S", "tap 9C", "tap 2H");
    assert.equal(tab.state.left.attempt.play.hand, 2);
    const { hand, cursor } = playOf(tab.play("tap 6H", "back"));
    assert.deepEqual([hand, cursor], [1, 4]);
  }
});

test("a restart resets no clock and washes out no help, and dealing the same hand changes nothing", () => {
  const browser = createBrowser();
  const tab = midway(browser).play("restart", "helped", "back", "number 2");
  tab.again();
  assert.deepEqual([playOf(tab).cursor, playOf(tab).helped, tab.state.ms, browser.endings()], [20, true, 21_000, []]);
});

test("after a win, the same hand again is a new play", () => {
  const tab = createBrowser()
    .open(2)
    .play(...HAND_2_WIN);
  const { secret } = tab.state.attempt;
  tab.again();
  assert.deepEqual([playOf(tab).hand, playOf(tab).log, tab.state.attempt.secret === secret], [2, "", false]);
});

test("a tap on any lit card, or on the lit target, follows the hint", () => {
  for (const code of ["9S", "8D", "7S", "TD"]) {
    const tab = createBrowser().open(2);
    tab.play(...HAND_2_WIN.slice(0, 9)).dispatch({ type: "hinted", hint: { move: ["t3", "t1", 3], hints: "" } });
    assert.equal(playOf(tab.play(`tap ${code}`)).log.slice(-3), "313", code);
  }
});

test("an answer that arrives after the game is back leaves a save that opens", () => {
  const browser = createBrowser();
  const tab = midway(browser).play("restart");
  const sent = tab.state;
  confirm(tab.play("back"), sent);
  assert.equal(playOf(browser.open()).cursor, 20);
});
