// @ts-check
// How a column that is too long for the screen shares out its height. Its ranks keep their size.

/** @typedef {{ whole: number, up: number, down: number }} Strips Pixels: a whole index, and the usual strip of a face and of a back. */

const RANKS = "A23456789TJQK";
const LEAST_PX = 3;

/** @param {string} card @param {string} next */
const stepsDown = (card, next) => next !== "down" && RANKS.indexOf(card[0]) === RANKS.indexOf(next[0]) + 1;

/** From roomy to tight. Blank paper goes first, then backs, then the middles of runs, whose ranks follow from their ends. @param {Strips} strips */
const stages = ({ whole, up, down }) => [
  { up, middle: up, down },
  { up: whole, middle: whole, down: down * 0.7 },
  { up: whole * 0.88, middle: whole * 0.88, down: LEAST_PX },
  { up: whole * 0.88, middle: whole * 0.6, down: LEAST_PX },
  { up: whole * 0.75, middle: whole * 0.5, down: LEAST_PX },
  { up: whole * 0.75, middle: LEAST_PX, down: 2 },
  { up: 0, middle: 0, down: 0 },
];

/**
 * How much shows of each card but the last.
 * @param {string[]} codes Buried first, such as "down" or "TD".
 * @param {Strips} strips
 * @param {number} room For all of those.
 * @param hinted The place of a card that is not to be taken for the middle of a run.
 */
export function squeeze(codes, strips, room, hinted = -1) {
  const kinds = codes.slice(0, -1).map((code, at) => {
    const isMiddle = at > 0 && at !== hinted && stepsDown(codes[at - 1], code) && stepsDown(code, codes[at + 1]);
    return code === "down" ? "down" : isMiddle ? "middle" : "up";
  });
  let looser = { heights: [0], length: Infinity };
  for (const stage of stages(strips)) {
    const heights = kinds.map((kind) => stage[kind]);
    const length = heights.reduce((sum, height) => sum + height, 0);
    if (length <= room) {
      const share = (room - length) / (looser.length - length);
      return share ? heights.map((height, at) => height + share * (looser.heights[at] - height)) : heights;
    }
    looser = { heights, length };
  }
  return looser.heights;
}
