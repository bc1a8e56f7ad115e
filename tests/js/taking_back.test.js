import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, createBrowser, HAND_2_WIN } from "./tabs.js";

const playOf = (tab) => tab.state.game.play;
const midway = (browser = createBrowser()) => browser.open(2).play(...HAND_2_WIN.slice(0, 20));
const deal = (tab, hand) => tab.dispatch({ type: "deal", how: "number", hand });

const SLIPS = {
  "a restart": (tab) => tab.play("restart"),
  "two restarts": (tab) => tab.play("restart", "restart"),
  "the same hand": (tab) => deal(tab, 2),
  "another hand": (tab) => deal(tab, 5),
  "two other hands": (tab) => [5, 6].map((hand) => deal(tab, hand)),
};

for (const [name, slip] of Object.entries(SLIPS))
  test(`one undo takes back ${name}, in the save too`, () => {
    const browser = createBrowser();
    const tab = midway(browser);
    const { position, log } = playOf(tab);
    slip(tab);
    confirm(tab);
    tab.play("undo");
    for (const one of [tab, browser.open()]) {
      assert.deepEqual([playOf(one).position, playOf(one).log], [position, log]);
      assert.ok(one.state.ms >= 19_000);
    }
    assert.equal(playOf(tab.play("undo")).cursor, 19);
  });

test("the way back outlasts a reload and three moves, and undo leads to it", () => {
  for (const presses of [["back"], ["undo", "undo", "undo", "undo"]]) {
    const browser = createBrowser();
    deal(midway(browser), 1);
    browser.open().play("tap 6S", "tap JD", "tap 9C", "tap 2H");
    assert.equal(playOf(browser.open().play(...presses)).cursor, 20);
  }
});

test("a fourth move in the new hand ends the offer", () => {
  const tab = midway();
  deal(tab, 1);
  const { hand, cursor } = playOf(tab.play("tap 6S", "tap 9C", "tap 2H", "tap 6H", "back"));
  assert.deepEqual([hand, cursor], [1, 4]);
});

test("a move after a restart loses nothing", () => {
  const tab = midway();
  const { log } = playOf(tab);
  assert.equal(playOf(tab.play("restart", "tap 6H", "back")).log, log);
});

test("help taken after a restart still counts when the game is back", () => {
  assert.equal(playOf(midway().play("restart", "helped", "undo")).helped, true);
});

test("a tap on any lit card, or on the lit target, follows the hint", () => {
  for (const code of ["9S", "8D", "7S", "TD"]) {
    const tab = createBrowser().open(2);
    tab.play(...HAND_2_WIN.slice(0, 9)).dispatch({ type: "guessed", move: ["t3", "t1", 3] });
    assert.equal(playOf(tab.play(`tap ${code}`)).log.slice(-3), "313", code);
  }
});

test("the loss of a game that is brought back is withdrawn", () => {
  const browser = createBrowser();
  const tab = midway(browser);
  const { secret } = tab.state.game;
  deal(tab.play("restart", "undo"), 5);
  tab.play("undo");
  const secrets = (games) => games.map((game) => game.secret);
  assert.deepEqual([secrets(browser.finished), secrets(browser.resumed)], [[secret], [secret]]);
});

for (const hand of [2, 7])
  test(`dealing hand ${hand} from another hand's page can be taken back`, () => {
    const browser = createBrowser();
    const { log } = playOf(midway(browser));
    const looking = browser.open(5);
    deal(looking, hand);
    looking.play("undo");
    assert.equal(playOf(browser.open()).log, log);
  });

test("a deal after a restart washes out neither help nor time", () => {
  const tab = midway().play("restart", "helped", "helped");
  const { ms } = tab.state;
  deal(tab, 5);
  tab.play("undo");
  assert.deepEqual([playOf(tab).cursor, playOf(tab).helped, tab.state.ms], [20, true, ms]);
});

test("an answer that arrives after the game is back leaves a save that opens", () => {
  const browser = createBrowser();
  const tab = midway(browser);
  deal(tab, 2);
  const sent = tab.state;
  deal(tab, 5);
  confirm(tab.play("undo"), sent);
  assert.equal(playOf(browser.open()).cursor, 20);
});
