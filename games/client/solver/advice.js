// @ts-check
// The line behind the last hint. Its twin is in games/solver/advice.py.

/** @import { Play } from "../rules/play.js" */
/** @import { Move } from "../rules/position.js" */
import { unpackMoves } from "../rules/packing.js";
import { isWon, replay } from "../rules/play.js";
import { refusalOf } from "../rules/rules.js";

/** @param {Play} play @param {Move[]} line */
export function wins(play, line) {
  let { position } = play;
  refusalOf(() => {
    position = replay(play.rules, position, line)[line.length];
  });
  return isWon({ ...play, position });
}

/** The shortest end of that line that wins here. So hints never go in circles. @param {Play} play */
export function onPlan(play) {
  const plan = unpackMoves(play.plan);
  for (let start = plan.length - 1; start >= 0; start--) if (wins(play, plan.slice(start))) return plan.slice(start);
  return null;
}
