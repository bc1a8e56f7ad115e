import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { resultPoster } from "../../games/client/network/results.js";
import { ownedStorage } from "../../games/client/state/owner.js";
import { createStorage } from "../../games/client/state/storage.js";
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

test("when a guest has begun a game in the same slot, the longer stays there and offers the other", () => {
  const browser = playedBy(ANN);
  const saved = (hand, cursor) => JSON.stringify({ hand, cursor, begun: true, secret: `${hand}` });
  browser.tab.set("freecell", saved(1, 6));
  browser.open(ANN_LEFT).set("freecell", saved(2, 1));
  const storage = browser.open("7.7.100");
  const { hand, replaced } = storage.json("freecell");
  assert.deepEqual([hand, storage.json(JSON.parse(replaced).slot).hand], [1, 2]);
});

test("a deletion removes that person's games, held ones too, and nobody else's", () => {
  for (const [who, erased] of [
    ["0.7.100", "0.0.200.1"],
    [BOB, "0.8.200.1"],
  ]) {
    const browser = playedBy(ANN);
    const next = browser.open(who);
    for (const key of ["freecell", "day-freecell-2026-03-29", "finished.b", "record", "prefers.plays-daily"])
      next.set(key, SAVE);
    next.set(`held.${erased.split(".")[1]}.klondike`, SAVE);
    const kept = browser.open(erased).keys("");
    assert.deepEqual(kept.sort(), ["held.7.finished.a", "held.7.freecell", "owner", "prefers.size"]);
  }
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
