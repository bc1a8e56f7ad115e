import assert from "node:assert/strict";
import { test } from "node:test";
import { createHands } from "../../games/static/games/state/hands.js";
import { createStorage } from "../../games/static/games/state/storage.js";

function browser() {
  const storage = createStorage(() => {
    throw new Error("Kept in memory");
  });
  const choices = { "": [[1, 3, 0]], easy: [[2, 1, 0]], any: [[3, 0, 0]] };
  const hands = createHands("klondike", choices, storage, { waiting: () => [] });
  return { storage, hands, dealt: () => hands.draw(hands.usual(), 0, 0).hand };
}

test("a newcomer gets easy hands until five are won in that variant", () => {
  const { hands, dealt } = browser();
  hands.setSolved({ klondike: [11, 12, 13, 14], freecell: [1, 2, 3, 4, 5] });
  assert.equal(dealt(), 2);
  hands.addSolved(15);
  assert.equal(dealt(), 1);
});

test("a remembered choice outranks that, even the choice of no level", () => {
  const { storage, dealt } = browser();
  for (const [text, hand] of Object.entries({ random: 1, "random any": 3, "random easy": 2 })) {
    storage.set("prefers.deal.klondike", text);
    assert.equal(dealt(), hand);
  }
});
