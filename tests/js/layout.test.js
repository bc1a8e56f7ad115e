import assert from "node:assert/strict";
import { test } from "node:test";
import { squeeze } from "../../games/client/board/crowding.js";
import { layOut, placeCards } from "../../games/client/board/layout.js";
import { dropTarget } from "../../games/client/input/drops.js";

const STRIPS = { whole: 20, up: 36, down: 7 };
const LONGEST = "2C 9C 4C 5D 6C 7C KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S AH".split(" ");
const PHONE = { width: 360, height: 480, index: 1.06 };
const sum = (heights) => heights.reduce((total, height) => total + height, 0);
const cut = (codes, room, hinted) => {
  const heights = squeeze(codes, STRIPS, room, hinted);
  return codes.filter((_, at) => heights[at] < STRIPS.whole * 0.74).join(" ");
};

test("a column that has room keeps the usual spacing", () => {
  assert.deepEqual(squeeze(["down", "9C", "4C", "5D"], STRIPS, 300), [7, 36, 36]);
});

test("a column that overflows fills its room exactly", () => {
  for (let room = 20; room < 660; room += 7)
    assert.ok(Math.abs(sum(squeeze(["down", "down", ...LONGEST], STRIPS, room)) - room) < 0.01, `${room}`);
});

test("only the middle of a run loses more than the foot of its rank", () => {
  assert.equal(cut(LONGEST, 320), "");
  assert.equal(cut(LONGEST, 160), "QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S");
});

test("a hinted card stays readable", () => {
  assert.equal(cut(LONGEST, 160, 9), "QS JH 9H 8S 7H 6S 5H 4S 3H 2S");
});

test("rows may overlap, and every rank in them shows", () => {
  const spots = {};
  for (let row = 0, place = 1; row < 7; row++)
    for (let at = 0; at <= row; at++) spots[`p${place++}`] = [6 - row + 2 * at, row, "", 1];
  for (const felt of [PHONE, { width: 480, height: 360, index: 0.92 }, { width: 1440, height: 690, index: 0.8 }]) {
    const { piles, strips, height, width } = layOut([{ spots, depth: 0 }], felt);
    const step = piles.p2.y - piles.p1.y;
    assert.ok(step >= strips.whole && step < height);
    assert.ok(Math.abs(piles.p1.x - (piles.p2.x + piles.p3.x) / 2) < 0.01);
    assert.ok(piles.p22.x > 0 && piles.p28.x + width < felt.width && piles.p28.y + height < felt.height);
    assert.ok(Object.values(piles).every((pile) => pile.isOverlapped));
    assert.ok(Math.abs(piles.p1.y - (felt.height - piles.p28.y - height)) <= 1);
  }
});

test("Golf's five cards show their whole ranks on a low felt in the largest text", () => {
  const plan = { spots: { t1: [0, 2, "column", 1], t7: [12, 2, "column", 1] }, depth: 4 };
  const layout = layOut([plan], { width: 390, height: 260, index: 1.42 });
  for (const { height } of placeCards(layout, "t1", ["2C", "9C", "8C", "7C", "KD"]))
    assert.ok(height > layout.strips.whole - 1, `${height}`);
});

test("a fan shows its top three, and a stock one back for each deal", () => {
  const plan = { spots: { stock: [0, 0, "deals", 10], waste: [4, 0, "fan", 3], t1: [18, 2, "column", 1] }, depth: 9 };
  const [right, left] = [false, true].map((isMirrored) => layOut([plan], { ...PHONE, isMirrored }));
  const steps = (layout) => placeCards(layout, "waste", LONGEST.slice(0, 5)).map(({ x }) => x / (layout.width * 0.48));
  assert.deepEqual(steps(right).map(Math.round), [0, 0, 0, 1, 2]);
  assert.deepEqual(steps(left).map(Math.round), [-2, -2, -2, -1, 0]);
  const drawn = placeCards(right, "stock", Array(50).fill("down")).filter(({ shows }) => shows !== "none");
  assert.deepEqual([new Set(drawn.map(({ x }) => x)).size, drawn.length], [5, 14]);
});

test("a drop prefers a legal pile that the card covers enough", () => {
  const box = (x) => ({ x, y: 0, width: 40, height: 58 });
  const piles = ["waste", "t1", "t2", "f1", "f2"].map((pile, at) => ({ pile, box: box(at * 42) }));
  const dropped = (x, legal) => dropTarget(piles, legal, box(x), { x: x + 20, y: 20 });
  assert.deepEqual([dropped(56, ["t2"]), dropped(56, []), dropped(44, ["t2"])], ["t2", "t1", "t1"]);
  assert.deepEqual([dropped(126, ["f2"]), dropped(0, []), dropped(0, ["waste"])], ["f2", undefined, "waste"]);
});

test("a phone fans a row of ten, whose cards are as large as a row of seven's", () => {
  const rowOf = (length) => {
    const spots = Object.fromEntries(Array.from({ length }, (_, at) => [`p${at}`, [2 * at, 0, "overlapped", 1]]));
    return layOut([{ spots, depth: 0 }], PHONE);
  };
  const { width, piles } = rowOf(10);
  assert.equal(width, rowOf(7).width);
  assert.ok(piles.p1.x - piles.p0.x > width * 0.66 && piles.p9.x + width < PHONE.width);
});
