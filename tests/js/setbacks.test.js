import assert from "node:assert/strict";
import { test } from "node:test";
import { createSetbacks } from "../../games/static/games/state/setbacks.js";
import { createStorage } from "../../games/static/games/state/storage.js";
import { fakeStorage } from "./tabs.js";

test("a loss ends the streak, and bringing the game back mends it", () => {
  const local = fakeStorage();
  const [setbacks, others] = ["freecell", "klondike"].map((variant) =>
    createSetbacks(
      variant,
      createStorage(() => local),
    ),
  );
  const after = (hand, ending) => {
    setbacks.note(hand, ending);
    return [setbacks.streak(), ...setbacks.givenUp()];
  };
  setbacks.set({ freecell: { streak: 0, givenUp: [5] }, klondike: { streak: 7 } });
  assert.deepEqual(after(4, "won"), [0, 5]);
  assert.deepEqual(after(5, "won"), [2]);
  assert.deepEqual(after(6, "lost"), [0, 6]);
  assert.deepEqual(after(6, "resumed"), [2]);
  assert.equal(others.streak(), 7);
});
