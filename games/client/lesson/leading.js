// @ts-check
// How a lesson changes the table's transitions. Its twin is games/lessons.py.

/** @import { Play } from "../rules/play.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Event, Moment, State, reduce as Reduce } from "../state/transitions.js" */
import { MOVE_WIDTH, unpackMove, unpackMoves } from "../rules/packing.js";
import { isTurn, leadCard } from "../rules/position.js";

/** @typedef {{ line: string, leap?: string, ending: string }} Script Packed moves, as in games/kinds/lesson.py. */
/** @typedef {ReturnType<typeof createLeader>} Leader */

/** The input for a move that is lit. @param {Play} play @param {Move} move */
const making = ({ labels, position }, move) => (isTurn(move) ? "turn" : `tap ${labels.name(leadCard(position, move))}`);

/** @param {Script} script */
export function createLeader({ line, leap = "", ending }) {
  const moves = unpackMoves(line);
  const landing = moves.length - 1;
  const takeOff = landing - leap.length / MOVE_WIDTH;
  /** How many of the lesson's first so many moves are the learner's. @param {number} count */
  const stepsIn = (count) => Math.min(count, takeOff) + Number(count > landing);
  /** @param {Play} play */
  const isLeaping = (play) => play.cursor >= takeOff && play.cursor < landing && followed(play) === play.cursor;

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
    /** A play that reaches the leap crosses it, and one that is undone into it goes back. @param {Event} meant */
    function after(meant) {
      let state = led(reduce(before, meant, withAutoplay));
      /** @param {string} text */
      const input = (text) => led(reduce(state, { type: "input", text }, withAutoplay));
      if (!isLeaping(state.attempt.play)) return state;
      if (state.attempt.play.cursor > takeOff) return input(`rewind ${takeOff - 1}`);
      const isRedone = state.attempt.play.log.startsWith(line);
      for (const move of unpackMoves(leap)) state = input(isRedone ? "redo" : making(state.attempt.play, move));
      return state;
    }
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

  return { moves, followed, stepsIn, dueMove, led, steer };
}
