// @ts-check
// The cards that have never been face up. Its twin is games/solver/sight.py.

/** @import { Cards } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Position } from "../rules/position.js" */
import { isDown } from "../rules/cards.js";
import { earlierPositions } from "../rules/play.js";

/** @param {Position} position */
const faceDown = (position) => Object.values(position).flatMap((cards) => cards.filter(isDown));

/** @param {Cards} unseen @param {Position} position */
export function stillUnseen(unseen, position) {
  const down = new Set(unseen.length ? faceDown(position) : []);
  return unseen.filter((card) => down.has(card));
}

/** @param {Play} play @returns {Cards} */
export const unseenIn = (play) => earlierPositions(play).reduce(stillUnseen, faceDown(play.position));
