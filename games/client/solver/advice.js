// @ts-check
// The line behind the last hint, which later hints keep to. Its twin is in games/solver/advice.py.

/** @import { Play } from "../rules/play.js" */
import { unpackMoves } from "../rules/packing.js";
import { isWon, replay } from "../rules/play.js";
import { refusalOf } from "../rules/rules.js";

/** The first move of the shortest end of that line that wins here. So hints never go in circles. @param {Play} play */
export function onPlan(play) {
  const plan = unpackMoves(play.plan);
  for (let start = plan.length - 1; start >= 0; start--) {
    let { position } = play;
    refusalOf(() => {
      position = replay(play.rules, position, plan.slice(start))[plan.length - start];
    });
    if (isWon({ ...play, position })) return plan[start];
  }
  return null;
}
