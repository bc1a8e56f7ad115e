import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { ownedStorage } from "../../games/static/games/state/owner.js";
import { resultPoster } from "../../games/static/games/state/results.js";
import { createStorage } from "../../games/static/games/state/storage.js";
import { fakeStorage } from "./tabs.js";

const [GUEST, ANN, ANN_LEFT, BOB, ANN_AGAIN] = ["", "7.0.0", "0.7.100", "8.7.100", "7.8.200"];
const [SAVE, WIN] = ['{"hand":1,"begun":true}', '{"won":true}'];

/** A browser in which whoever the cookie names has a game under way, and a win that waits. */
function playedBy(cookie) {
  const browser = { local: fakeStorage(), cookie, left: 0 };
  browser.open = (now = browser.cookie) => {
    browser.cookie = now;
    return ownedStorage(
      createStorage(() => browser.local),
      () => `csrftoken=x${browser.cookie && `; account=${browser.cookie}`}`,
      () => browser.left++,
    );
  };
  browser.tab = browser.open();
  const kept = { freecell: SAVE, "finished.a": WIN, solved: "{}", "prefers.size": "large" };
  for (const [key, text] of Object.entries(kept)) browser.tab.set(key, text);
  return browser;
}

const games = (storage) => [storage.get("freecell"), storage.get("finished.a")];

test("a guest's games follow them into the account, and the open tab plays on", () => {
  const browser = playedBy(GUEST);
  assert.deepEqual([games(browser.open(ANN)), browser.tab.isOwn()], [[SAVE, WIN], true]);
});

test("an account's games are kept from a guest and from another account, and come back", () => {
  const browser = playedBy(ANN);
  const next = browser.open(ANN_LEFT);
  assert.deepEqual([...games(next), next.get("solved")], [null, null, null]);
  assert.deepEqual([next.held(), next.get("prefers.size")], [1, "large"]);
  assert.deepEqual(games(browser.open(BOB)), [null, null]);
  const back = browser.open(ANN_AGAIN);
  assert.deepEqual([games(back), back.held()], [[SAVE, WIN], 0]);
});

test("it is so when no script ran while they were signed in, and when the cookies are lost", () => {
  for (const [first, then] of [
    [GUEST, ANN_LEFT],
    [ANN, GUEST],
  ]) {
    const browser = playedBy(first);
    assert.deepEqual(games(browser.open(then)), [null, null]);
    assert.deepEqual(games(browser.open("7.7.100")), [SAVE, WIN]);
  }
});

test("a game begun since then is not written over", () => {
  const browser = playedBy(ANN);
  const newer = '{"hand":2,"begun":true}';
  browser.open(ANN_LEFT).set("freecell", newer);
  assert.deepEqual(games(browser.open("7.7.100")), [newer, WIN]);
});

test("a tab that was left open writes nothing, sends nothing, and is told once", async () => {
  const browser = playedBy(ANN);
  const fetched = mock.method(globalThis, "fetch", () => {});
  browser.cookie = ANN_LEFT;
  browser.tab.set("freecell", SAVE);
  browser.tab.set("finished.a", WIN);
  const receipt = await resultPoster("/", browser.tab.isOwn)("freecell", new URLSearchParams());
  assert.deepEqual([receipt.status, fetched.mock.callCount(), browser.left], [0, 0, 1]);
  assert.deepEqual(games(browser.open()), [null, null]);
});
