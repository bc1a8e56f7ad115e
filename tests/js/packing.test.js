import assert from "node:assert/strict";
import { test } from "node:test";
import { packMove, unpackMove } from "../../games/client/rules/packing.js";
import { PASSES } from "../../games/client/rules/position.js";
import { positionFrom, snapshotOf } from "../../games/client/rules/snapshots.js";

test("long moves and places are packed as the engine packs them", () => {
  const moves = { "12g": ["t1", "t2", 16], "12Q": ["t1", "t2", 52], ew1: ["p1", "waste", 1], tP1: ["p15", "p28", 1] };
  for (const [text, move] of Object.entries(moves)) assert.deepEqual([packMove(move), unpackMove(text)], [text, move]);
});

test("a move that cannot be packed is an error", () => {
  assert.throws(() => packMove(["t1", "t2", 62]), RangeError);
  assert.throws(() => packMove(["p29", "t2", 1]), RangeError);
});

test("a snapshot keeps the passes through the stock", () => {
  const [labels, position] = [{ dealt: [0, 1] }, { stock: [0], waste: [1], [PASSES]: 2 }];
  assert.equal(snapshotOf(labels, position), "a-b~2");
  assert.deepEqual(positionFrom(labels, ["stock", "waste"], "a-b~2"), position);
});
