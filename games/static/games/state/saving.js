// @ts-check
// Keeps the state, the variant's save and the outbox in step, among any number of tabs.

/** @import { Game } from "./game.js" */
/** @import { Save } from "./save.js" */
/** @import { Shelf } from "./storage.js" */
/** @import { Store } from "./store.js" */
/** @import { State } from "./transitions.js" */
import { isWon } from "../rules/play.js";
import { readSave, writeSave } from "./save.js";
import { initial, inProgress } from "./transitions.js";

// A phone may end a tab without any event.
const KEEP_CLOCK_MS = 5000;

/** @param {Game} game @param {Game} next */
const isGivenUp = (game, next) => game.begun && !isWon(game.play) && game.play.hand !== next.play.hand;

/**
 * The state that a page begins with: its own game, or the saved one.
 * @param {Game} offered
 * @param {Save | null | undefined} save Null if it is damaged, and undefined if there is none.
 * @param {{ hand: number, resumes: boolean, posted: boolean }} page `hand` is the one that its URL names, or 0.
 * @returns {State}
 */
export function opening(offered, save, { hand, resumes, posted }) {
  if (posted) return initial(offered, { ownsSave: offered.begun });
  if (resumes && save && !save.game.shown && (!hand || hand === save.game.play.hand)) {
    return initial(save.game, { ms: save.ms, replaced: save.replaced ?? null, ownsSave: true, isUnchecked: true });
  }
  // An untouched random hand is kept too, for a player who is still studying it.
  return initial(offered, { ownsSave: !hand && save !== null, aside: inProgress(save) });
}

/**
 * @param {Store} store
 * @param {Shelf} storage
 * @param {(game: Game, isResumed?: boolean) => void} finish Takes a game that is won or given up, or brought back after that.
 * @param {() => string} newSecret
 * @param {string} key Of the save. A lesson has its own.
 * @returns {() => void} Looks whether another tab has played on.
 */
export function bindSaving(store, storage, finish, newSecret, key) {
  const { variant } = store.state.game.play;
  let known = storage.get(key);
  let writtenMs = 0;

  /** @param {string | null} text */
  const read = (text) => readSave(variant, text ?? "", newSecret());

  function look() {
    const text = storage.get(key);
    const save = text !== known && read(text);
    known = text;
    if (save) store.dispatch({ type: "savedElsewhere", save });
    return Boolean(save);
  }

  /** @param {State} state */
  function write(state) {
    known = writeSave(state);
    writtenMs = state.ms;
    storage.set(key, known);
  }

  /** @param {State} state */
  function takeOver(state) {
    const replaced = read(storage.get(key))?.game;
    if (replaced && isGivenUp(replaced, state.game)) finish(replaced);
    write(state);
  }

  store.subscribe((state, before, event) => {
    const { game } = state;
    const isAdopted = event.type === "savedElsewhere" && game.touchedAt === event.save.game.touchedAt;
    if (isAdopted && !isWon(game.play)) return;
    const hasChanged = game !== before.game;
    if (hasChanged && isWon(game.play) && game.play.log !== (isWon(before.game.play) && before.game.play.log))
      finish(game);
    if (event.type === "deal" && isGivenUp(before.game, game)) finish(before.game);
    if (state.step !== before.step && state.step.verb === "deal back" && game.secret !== before.game.secret)
      finish(game, true);
    if (!state.ownsSave || isAdopted) return;
    if (!before.ownsSave) return takeOver(state);
    const isDue = hasChanged || event.type === "hide" || state.ms - writtenMs > KEEP_CLOCK_MS;
    if (isDue && !look()) write(state);
  });

  const { state } = store;
  if (isWon(state.game.play)) finish(state.game);
  if (state.ownsSave) takeOver(state);
  return look;
}
