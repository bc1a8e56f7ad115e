// @ts-check
// How a lesson changes the table's transitions. Its twin is games/lessons/leading.py.

/** @import { Play } from "../rules/play.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Event, Moment, State, reduce as Reduce } from "../state/transitions.js" */
import { MOVE_WIDTH, unpackMove, unpackMoves } from "../rules/packing.js";

/** @typedef {{ line: string, ending: string }} Script The packed moves that are led, and those that win from there. */
/** @typedef {ReturnType<typeof createLeader>} Leader */

/** @param {Script} script */
export function createLeader({ line, ending }) {
  const moves = unpackMoves(line);

  /** How many of the lesson's moves the play begins with. @param {Play} play */
  function followed({ log, cursor }) {
    const differs = moves.findIndex((_, at) => at >= cursor || !log.startsWith(line.slice(0, (at + 1) * MOVE_WIDTH)));
    return differs < 0 ? moves.length : differs;
  }

  /** None once the learner has strayed or been let go. @param {Play} play @returns {Move | undefined} */
  const dueMove = (play) => (followed(play) === play.cursor ? moves[play.cursor] : undefined);

  /** The play is helped, its hints know a way to win, and the move that is due is lit. @param {State} state @returns {State} */
  function led(state) {
    const { play } = state.attempt;
    const isReady = play.helped && play.plan;
    const attempt = isReady
      ? state.attempt
      : { ...state.attempt, play: { ...play, helped: true, plan: play.plan || line + ending } };
    return { ...state, attempt, hint: dueMove(play) ?? state.hint };
  }

  /** Such as the second free cell, where the lesson has lit the first. @param {Play} before @param {Play} after @param {Move} due */
  function isAsGood({ position, cursor }, after, [source, target, size]) {
    if (after.cursor !== cursor + 1) return false;
    const [from, to, count] = unpackMove(after.log.slice(cursor * MOVE_WIDTH));
    const isBlank = to !== target && to[0] === target[0] && !position[to].length && !position[target].length;
    return from === source && count === size && isBlank;
  }

  /** @param {typeof Reduce} reduce @param {State} before @param {Event} event @param {Moment} moment @returns {State} */
  function steer(reduce, before, event, moment) {
    const { play, paused } = before.attempt;
    // The lesson shows autoplay, and its moves count on it.
    const withAutoplay = Object.create(moment, { autoplay: { value: true } });
    /** @param {Event} meant */
    const after = (meant) => led(reduce(before, meant, withAutoplay));
    const due = dueMove(play);
    if (!due || paused || !["input", "choose", "choosePile"].includes(event.type)) return after(event);

    const lit = play.position[due[0]].slice(-due[2]);
    const step = () => after({ type: "input", text: `tap ${play.labels.name(lit[0])}` });
    if (event.type === "choose" && lit.some((card) => card === event.card)) return step();
    if (event.type === "input" && event.text === "hint")
      return { ...after({ type: "tick" }), notice: null, held: null, step: { verb: "hint" } };
    const next = after(event);
    return isAsGood(play, next.attempt.play, due) ? step() : next;
  }

  return { moves, followed, dueMove, led, steer };
}
