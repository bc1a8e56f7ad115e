// @ts-check
// How a column that is too long for the screen shares out its height, so that every card can still be read.

/** @typedef {{ room: number, width: number, fan: number, index: number }} Space Pixels, then --fan and --index. */
/** @typedef {{ up: number, down: number, last: number }} Strips */

const RANKS = "A23456789TJQK";
const FOLDED_PX = 3;

/** @param {string} card @param {string} next */
const stepsDown = (card, next) => next !== "down" && RANKS.indexOf(card[0]) === RANKS.indexOf(next[0]) + 1;
/** @param {string} card @param {string} next */
const stepsDownInSuit = (card, next) => stepsDown(card, next) && card[1] === next[1];

/** From roomy to the least that can be read. Blank paper goes first, then backs, then the last card's picture. @param {Space} space @returns {Strips[]} */
function stages({ width, fan, index }) {
  const whole = width * (0.04 + 0.39 * index);
  return [
    { up: fan * width, down: 0.17 * width, last: 1.45 * width },
    { up: whole, down: 0.09 * width, last: 1.45 * width },
    { up: Math.min(whole, 30), down: 0.07 * width, last: 1.45 * width },
    { up: Math.min(whole, 24), down: 3, last: 1.2 * whole },
    { up: Math.min(whole, 14), down: 2, last: Math.min(whole, 24) },
  ];
}

/** The middles of runs, whose ranks follow from their ends: those of one suit first, and buried ones first. @param {string[]} codes */
function* foldings(codes) {
  for (const follows of [stepsDownInSuit, stepsDown]) {
    let middle = [];
    for (let at = 1; at < codes.length; at++) {
      if (at + 1 < codes.length && follows(codes[at - 1], codes[at]) && follows(codes[at], codes[at + 1]))
        middle.push(at);
      else if (middle.length) {
        yield middle;
        middle = [];
      }
    }
  }
}

/**
 * Each card's height and the size of its index, which is 0 for a folded card. Null for a column that has room.
 * @param {string[]} codes Buried first, such as "down" or "TD".
 * @param {Space} space
 * @param unfolded The place of a card that must not be folded.
 */
export function crowd(codes, space, unfolded = -1) {
  /** @type {Set<number>} */
  const folded = new Set();
  /** @param {Strips} strips */
  const heightsAt = ({ up, down, last }) =>
    codes.map((code, at) =>
      at === codes.length - 1 ? last : code === "down" ? down : folded.has(at) ? FOLDED_PX : up,
    );
  /** @param {Strips} strips */
  const lengthAt = (strips) => heightsAt(strips).reduce((sum, height) => sum + height, 0);
  const steps = stages(space);
  const tightest = steps[steps.length - 1];
  if (lengthAt(steps[0]) <= space.room) return null;

  for (const middle of foldings(codes)) {
    if (lengthAt(tightest) <= space.room) break;
    for (const at of middle) if (at !== unfolded) folded.add(at);
  }
  const fitting = steps.findIndex((strips) => lengthAt(strips) <= space.room);
  const [tight, loose] =
    fitting < 0 ? [{ up: 0, down: 1, last: 12 }, tightest] : [steps[fitting], steps[Math.max(fitting - 1, 0)]];
  const share = Math.max(0, Math.min(1, (space.room - lengthAt(tight)) / (lengthAt(loose) - lengthAt(tight)) || 0));
  const looser = heightsAt(loose);
  return heightsAt(tight).map((least, at) => {
    const height = least + share * (looser[at] - least);
    // In steps, since a new size redraws the face.
    const index = Math.floor(((height / space.width - 0.04) / 0.39) * 20 + 0.5) / 20;
    return { height, index: folded.has(at) ? 0 : Math.min(index, space.index) };
  });
}
