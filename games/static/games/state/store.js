// @ts-check
// Holds the one state, and tells its listeners of each change.

/** @import { Event, Moment, State } from "./transitions.js" */
import { reduce } from "./transitions.js";

/** @typedef {ReturnType<typeof createStore>} Store */
/** @typedef {(state: State, before: State, event: Event) => void} Listener */

/** @param {State} first @param {() => Moment} readMoment */
export function createStore(first, readMoment) {
  /** @type {Listener[]} */
  const listeners = [];
  /** @type {Event[]} */
  const events = [];
  const store = {
    state: first,
    /** @param {Listener} listener */
    subscribe: (listener) => void listeners.push(listener),
    /** An event that a listener sends waits until all have heard of the one before. @param {Event} event */
    dispatch(event) {
      if (events.push(event) > 1) return;
      try {
        for (const next of events) {
          const before = store.state;
          store.state = reduce(before, next, readMoment());
          for (const listener of listeners) listener(store.state, before, next);
        }
      } finally {
        events.length = 0;
      }
    },
    /** @param {string} text An intention, such as "tap 7H". */
    input: (text) => store.dispatch({ type: "input", text }),
  };
  return store;
}
