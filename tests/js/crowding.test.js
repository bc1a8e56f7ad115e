import assert from "node:assert/strict";
import { test } from "node:test";
import { crowd } from "../../games/client/board/crowding.js";

const PHONE = { width: 42, fan: 0.86, index: 1.06 };
const LONGEST = "2C 9C 4C 5D 6C 7C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH".split(" ");
const SUIT = "KS QS JS TS 9S 8S 7S 6S 5S".split(" ");
const length = (sizes) => sizes.reduce((sum, { height }) => sum + height, 0);
const folded = (codes, room, unfolded) => {
  const sizes = crowd(codes, { ...PHONE, room }, unfolded);
  return codes.filter((code, at) => code !== "down" && !sizes[at].index).join(" ");
};

test("a column that has room is left alone", () => {
  assert.equal(crowd(LONGEST.slice(0, 7), { ...PHONE, room: 300 }), null);
});

test("a column fills its room exactly, and every rank fits its strip", () => {
  const codes = ["down", "down", ...LONGEST];
  for (let room = 90; room < 700; room += 7) {
    const sizes = crowd(codes, { ...PHONE, room });
    assert.ok(length(sizes) <= room + 0.01, `${room}`);
    if (!folded(codes, room)) assert.ok(length(sizes) > room - 0.01, `${room}`);
    for (const { height, index } of sizes.slice(2)) assert.ok(0.35 * index * PHONE.width <= height, `${room}`);
  }
});

test("only the middle of a run is folded, and only when ranks would get too small", () => {
  assert.equal(folded(LONGEST, 280), "");
  assert.equal(folded(LONGEST, 200), "QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S");
});

test("a run of one suit is folded before a mixed one", () => {
  assert.equal(folded(["9H", "8S", "7H", "6S", ...SUIT], 130), "QS JS TS 9S 8S 7S 6S");
});

test("a hinted card is never folded", () => {
  assert.equal(folded(SUIT, 80, 3), "QS JS 9S 8S 7S 6S");
});
