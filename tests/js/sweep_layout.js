// Lays out each position of a game on each felt, and prints what is wrong. test_layout.py gives them.

import { readFileSync } from "node:fs";
import { layOut, placeCards } from "../../games/client/board/layout.js";

const { plans, positions, felts } = JSON.parse(readFileSync(0, "utf8"));
const RANKS = "A23456789TJQK";
const faults = new Set();

/** Whether a card's rank follows from its neighbours'. */
const isMiddle = (codes, at) =>
  [at - 1, at].every((one) => codes[one] && RANKS.indexOf(codes[one][0]) === RANKS.indexOf(codes[one + 1][0]) + 1);

/** Whether a card of that pile, lying at this x, comes within 2 px of the other pile. */
const touches = (other, x, pile) => other.y === pile.y && Math.abs(other.x - x) < pile.width + 2;

function check(felt, fault) {
  const layout = layOut(plans, felt);
  const boxes = Object.values(layout.piles);
  const [left, right] = [Math.min(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ x }) => x + layout.width))];
  if (Math.abs(left - (felt.width - right)) > 0.01 || left < (felt.width > 1000 ? 12 : 2)) fault("no even margins");
  if (felt.width < felt.height && right - left < felt.width * 0.95) fault("the cards could be larger");

  let squeezed = 0;
  for (const position of positions) {
    let isSqueezed = false;
    for (const [pile, codes] of Object.entries(position)) {
      const box = layout.piles[pile];
      const places = placeCards(layout, pile, codes);
      for (const { x, y } of places) {
        const isInside = box.x + x >= 0 && box.x + x + layout.width <= felt.width;
        if (!isInside || box.y + y + layout.height > felt.height) fault(`${pile} leaves the felt`);
        if (box.spread === "deals" && boxes.some((other) => other !== box && touches(other, box.x + x, box)))
          fault(`${pile} touches another pile`);
      }
      if (box.spread !== "column") continue;
      const usual = codes.slice(0, -1).map((code) => layout.strips[code === "down" ? "down" : "up"]);
      const overflows = usual.reduce((sum, strip) => sum + strip, layout.height) > box.height;
      if (!overflows && usual.some((strip, at) => Math.abs(places[at].height - strip) > 0.01))
        fault("rows do not line up");
      usual.forEach((_, at) => {
        const share = codes[at] === "down" ? 1 : places[at].height / layout.strips.whole;
        isSqueezed ||= share < 0.99;
        if (share < 0.74 && !isMiddle(codes, at)) fault(`${codes[at]} cannot be read`);
      });
    }
    squeezed += isSqueezed;
  }
  if (felt.height > 600 && felt.index < 1.1 && squeezed > positions.length / 2) fault("a usual game is squeezed");
}

for (const felt of felts)
  for (const isMirrored of [false, true])
    check({ ...felt, isMirrored }, (text) => faults.add(`${felt.width}x${felt.height} at ${felt.index}: ${text}`));
console.log(JSON.stringify([...faults]));
