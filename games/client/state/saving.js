// @ts-check
// Keeps the table, the saves and the outbox in step, among any number of tabs.

/** @import { Attempt } from "./attempt.js" */
/** @import { Outbox } from "./outbox.js" */
/** @import { Left, Save } from "./save.js" */
/** @import { ownedStorage } from "./owner.js" */
/** @import { Store } from "./store.js" */
/** @import { Moment, State } from "./transitions.js" */
import { deal, isWon } from "../rules/play.js";
import { changeOf, dealtAttempt, isSamePlay } from "./attempt.js";
import { MOVES_TO_TAKE_BACK, readSave, writeSave } from "./save.js";
import { isPractice, slotPlaying } from "./slots.js";
import { initial } from "./transitions.js";

/** @typedef {ReturnType<typeof createSaves>} Saves */
/** @typedef {{ hand: number, level?: number, par?: number }} Hand */

// A phone may end a tab without any event.
const KEEP_CLOCK_MS = 5000;

/** @template {Save} T @param {T | null | undefined} save */
const inProgress = (save) => (save?.attempt.begun && !isWon(save.attempt.play) ? save : null);

/** A play is won once, but may be given up and brought back any number of times. @param {Attempt} attempt */
export const endingKey = ({ play, secret, touchedAt }) => (isWon(play) ? secret : `${secret}-${touchedAt}`);

/**
 * The state that a page begins with: the slot's saved game, or else the page's own.
 * @param {Attempt} offered
 * @param {Save | null | undefined} save Null if it is damaged, and undefined if there is none.
 * @param {{ slot: string, hand: number, posted: boolean }} page `hand` is the one that its URL names, or 0.
 * @returns {State}
 */
export function opening(offered, save, { slot, hand, posted }) {
  const isWanted = posted
    ? save && isSamePlay(save.attempt, offered) && save.attempt.touchedAt > offered.touchedAt
    : !hand || hand === save?.attempt.play.hand;
  if (save && isWanted && !save.attempt.shown)
    return initial(save.attempt, { ...save, slot, isSaved: true, isUnchecked: true });
  // An untouched random hand is kept too, for a player who is still studying it.
  return initial(offered, { slot, isSaved: posted ? offered.begun : !hand && save !== null });
}

/**
 * @param {Store} store
 * @param {ReturnType<typeof ownedStorage>} storage
 * @param {Pick<Outbox, "put">} outbox
 * @param {() => Moment} readMoment
 * @param {string} pageSlot A race's page may show a game that was begun in another slot.
 */
export function createSaves(store, storage, outbox, readMoment, pageSlot = "") {
  const { variant } = store.state.attempt.play;
  const ordinary = variant.name;
  let known = storage.get(store.state.slot);
  let writtenMs = 0;

  /** @param {string} slot */
  const read = (slot) => readSave(variant, storage.get(slot) ?? "", readMoment().secret);
  /** @param {Hand} chosen @returns {Save} */
  const dealt = ({ hand, level = 0, par = 0 }) => ({
    attempt: { ...dealtAttempt(deal(variant, hand), readMoment()), level, par },
    ms: 0,
  });
  /** The game as of now, which orders its endings. @param {Attempt} attempt */
  const touched = (attempt) => ({ ...attempt, touchedAt: Math.max(readMoment().now, attempt.touchedAt + 1) });

  /** Hands an ending to the outbox. @param {Attempt} attempt @param {string} slot @param {{ resumed?: true, repeat?: true }} [kind] */
  function finish(attempt, slot, kind) {
    const won = isWon(attempt.play);
    const form = { ...changeOf(attempt, true), slots: `${slot} ${pageSlot}`, ...(kind?.resumed && { resumed: 1 }) };
    outbox.put(endingKey(attempt), { version: 2, variant: ordinary, at: attempt.touchedAt, won, slot, form, ...kind });
  }

  /** @param {State} state */
  function write(state) {
    // Nothing resumes a win that has been seen, and a slot that no game has is forgotten.
    known = state.attempt.shown && state.slot !== ordinary ? null : writeSave(state);
    writtenMs = state.ms;
    if (known) storage.set(state.slot, known);
    else storage.remove(state.slot);
  }

  /** The one way in which a game in progress ends without a win. @param {string} slot @returns {Left | null} */
  function leave(slot, cursor = 0) {
    const save = inProgress(read(slot));
    if (!save) return null;
    const attempt = touched(save.attempt);
    storage.remove(slot); // First, so that a full storage has the room.
    finish(attempt, slot);
    return { attempt, ms: save.ms, slot, until: cursor + MOVES_TO_TAKE_BACK };
  }

  /** @param {string} slot @param {Save} save @param {string} verb */
  function show(slot, save, verb, isSaved = true) {
    known = storage.get(slot);
    store.dispatch({ type: "opened", slot, save, verb, isSaved });
  }

  /** Whether there was a game to go on with. @param {string | undefined} slot */
  function resume(slot) {
    const save = slot && inProgress(read(slot));
    if (save) show(slot, save, "deal back");
    return Boolean(save);
  }

  /** Another slot in which the hand is in progress. @param {string} slot @param {Attempt} attempt */
  function rivalSlot(slot, { play }) {
    const other = isPractice(slot) ? slot : slotPlaying(storage, ordinary, play.hand);
    return other === slot ? undefined : other;
  }

  /** Whether another tab has played on, which this one then follows. */
  function look() {
    const { slot, attempt, isSaved } = store.state;
    // A sign-in in another tab may have changed any slot.
    const text = storage.isOwn() ? storage.get(slot) : known;
    if (text === known) return false;
    known = text;
    const save = read(slot);
    const hasEnded = text === null && isSaved && slot !== ordinary && !isWon(attempt.play);
    if (hasEnded) show(slot, dealt({ ...attempt, hand: attempt.play.hand }), "", false);
    else if (save) store.dispatch({ type: "savedElsewhere", save });
    return hasEnded || Boolean(save);
  }

  /** Brings the table and its save into step, before either is replaced. */
  function settle() {
    if (!look() && store.state.isSaved) write(store.state);
    return store.state;
  }

  /** The page's own game takes its slot. @param {State} state */
  function claim(state) {
    const saved = read(state.slot)?.attempt;
    const left = saved && !isSamePlay(saved, state.attempt) ? leave(state.slot, state.attempt.play.cursor - 1) : null;
    write(state);
    if (left) store.dispatch({ type: "left", left });
  }

  /** Before its first move a game may have no save, so help is noted by the hand until then. @param {State} state */
  function keepHelp({ slot, attempt: { play, begun } }) {
    if (isPractice(slot)) return;
    const key = `helped.${ordinary}.${play.hand}`;
    const isNoted = storage.get(key) !== null;
    if (isNoted && !play.helped) store.input("helped");
    else if (isNoted && begun) storage.remove(key);
    else if (!isNoted && !begun && play.helped) storage.set(key, "1");
  }

  /** A stray tap on the new cards must cost nothing, so their game waits in a slot of its own. @param {Left} left @returns {Left | null} */
  function makeRoomFor({ slot, attempt: { play } }) {
    const save = inProgress(read(slot));
    if (!save || save.attempt.play.hand === play.hand) return leave(slot, play.cursor);
    storage.remove(slot); // First, so that a full storage has the room.
    storage.set(`spare-${save.attempt.secret}`, writeSave({ ...save, left: null }));
    return null;
  }

  /** The ordinary game, while it is in progress and another is on the table. */
  function waiting() {
    const { slot, isSaved } = store.state;
    return slot === ordinary && isSaved ? null : inProgress(read(ordinary));
  }

  return {
    look,
    waiting,
    /** Whether a deal would give a game up. */
    isAtStake: () => Boolean(store.state.isSaved && inProgress(store.state) && !waiting()),

    /** A deal is for the ordinary slot, and never sweeps away a game that is not on the table. @param {Hand} chosen @param {string} how */
    deal(chosen, how) {
      const { slot, attempt, isSaved, left } = settle();
      if (resume(waiting() && how === "random" ? ordinary : slotPlaying(storage, ordinary, chosen.hand))) return;
      if (waiting()) return show(ordinary, dealt(chosen), `deal ${how}`, false);
      const earlier = left && !isSamePlay(left.attempt, attempt) ? left : null;
      show(ordinary, { ...dealt(chosen), left: (isSaved && leave(slot)) || earlier }, `deal ${how}`);
    },

    /** A new play of the hand that has just been won. */
    again() {
      const { slot, attempt } = settle();
      if (isWon(attempt.play)) show(slot, dealt({ ...attempt, hand: attempt.play.hand }), "deal again");
    },

    /** Brings back the game that was left last, or the moves that Restart swept away. */
    takeBack() {
      const state = settle();
      const { left, attempt } = state;
      if (!left) return;
      if (left.slot === state.slot && isSamePlay(left.attempt, attempt)) {
        // The server has heard of the restart, and help and time since then still count.
        const play = { ...left.attempt.play, helped: attempt.play.helped };
        const back = touched({ ...attempt, play, splits: left.attempt.splits, paused: false });
        return show(state.slot, { attempt: back, ms: state.ms }, "deal back");
      }
      write({ ...state, left: null });
      const kept = read(left.slot);
      if (kept && isSamePlay(kept.attempt, left.attempt)) return show(left.slot, kept, "deal back");
      const swept = makeRoomFor(left);
      const rival = rivalSlot(left.slot, left.attempt);
      if (rival) leave(rival);
      const back = touched({ ...left.attempt, paused: false });
      finish(back, left.slot, { resumed: true });
      show(left.slot, { attempt: back, ms: left.ms, left: swept }, "deal back");
    },

    /** Call it once the table's other listeners are in place. */
    start() {
      store.subscribe((state, before, event) => {
        const { attempt } = state;
        const isAdopted = event.type === "savedElsewhere" && attempt.touchedAt === event.save.attempt.touchedAt;
        if (isWon(attempt.play) && !isWon(before.attempt.play))
          finish(attempt, state.slot, isAdopted ? { repeat: true } : undefined);
        const isFirstMove = attempt.begun && !before.attempt.begun && event.type !== "opened" && !isAdopted;
        if (isFirstMove && resume(rivalSlot(state.slot, attempt))) return;
        if (attempt !== before.attempt) keepHelp(state);
        if (!state.isSaved || isAdopted) return;
        if (event.type === "opened") return write(state);
        if (!before.isSaved) return claim(state);
        const hasChanged = attempt !== before.attempt || state.left !== before.left;
        if ((hasChanged || event.type === "hide" || state.ms - writtenMs > KEEP_CLOCK_MS) && !look()) write(state);
      });
      const { state } = store;
      if (isWon(state.attempt.play)) finish(state.attempt, state.slot, { repeat: true });
      if (state.isSaved) claim(state);
      keepHelp(store.state);
    },
  };
}
