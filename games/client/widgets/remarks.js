// @ts-check
// Lets a game's own chunk add to what a screen reader is told of a move.

/** @import { Play } from "../rules/play.js" */
/** @import { Position } from "../rules/position.js" */

/** It must be called after speech.js is bound. @param {AllParts["store"]} store @param {(play: Play, before: Position) => string} remark */
export function remarkOn(store, remark) {
  store.subscribe(({ attempt: { play }, step }, { attempt: { play: before } }) => {
    const isMove = step.verb && play.hand === before.hand && play.cursor === before.cursor + 1;
    const text = isMove && remark(play, before.position);
    if (text) document.querySelector("#speech > span")?.append(` ${text}`);
  });
}
