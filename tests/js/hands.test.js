import assert from "node:assert/strict";
import { test } from "node:test";
import { createHands } from "../../games/client/state/hands.js";
import { createStorage } from "../../games/client/state/storage.js";

function browser() {
  const storage = createStorage(() => {
    throw new Error("Kept in memory");
  });
  const choices = { "": [[1, 3, 0]], easy: [[2, 1, 0]], any: [[3, 0, 0]] };
  const solved = new Set([11, 12, 13, 14]);
  const hands = createHands({ name: "klondike", lostHands: [4] }, choices, storage, { of: () => ({ solved }) });
  return { hands, storage, solved, dealt: () => hands.draw(hands.usual(), 0, 0).hand };
}

test("a newcomer gets easy hands until five are won in that variant", () => {
  const { solved, dealt } = browser();
  assert.equal(dealt(), 2);
  solved.add(15);
  assert.equal(dealt(), 1);
});

test("the next hand is one that is not known to be lost", () => {
  const { hands } = browser();
  hands.setChoices({ lost: "06" });
  assert.deepEqual([2, 3, 99999].map(hands.next), [3, 7, 1]);
});

test("a remembered choice outranks that, even the choice of no level", () => {
  const { storage, dealt } = browser();
  for (const [text, hand] of Object.entries({ random: 1, "random any": 3, "random easy": 2 })) {
    storage.set("prefers.deal.klondike", text);
    assert.equal(dealt(), hand);
  }
});
