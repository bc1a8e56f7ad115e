// @ts-check
// Holds the one state, and tells its listeners of each change.

/** @import { Lesson } from "../lesson/main.js" */
/** @import { Event, Moment, State } from "./transitions.js" */
import { reduce } from "./transitions.js";

/** @typedef {ReturnType<typeof createStore>} Store */
/** @typedef {(state: State, before: State, event: Event) => void} Listener */

/** @param {State} first @param {() => Moment} readMoment @param {Pick<Lesson, "led" | "steer">} [lesson] */
export function createStore(first, readMoment, lesson) {
  const transition = lesson?.steer.bind(null, reduce) ?? reduce;
  /** @type {Listener[]} */
  const listeners = [];
  /** @type {Event[]} */
  const events = [];
  const store = {
    state: lesson?.led(first) ?? first,
    /** @param {Listener} listener */
    subscribe: (listener) => void listeners.push(listener),
    /** An event that a listener sends waits until all have heard of the one before. @param {Event} event */
    dispatch(event) {
      if (events.push(event) > 1) return;
      try {
        for (const next of events) {
          const before = store.state;
          store.state = transition(before, next, readMoment());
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
