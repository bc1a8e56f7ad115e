// @ts-check
// Tells the server of every change: one request at a time, repeated until it is answered.

import { changeOf } from "./attempt.js";
/** @import { Store } from "./store.js" */
/** @import { Answer } from "./transitions.js" */
import { createBackoff } from "./backoff.js";
import { awaitsServer } from "./transitions.js";

const OUT_OF_REACH_MS = 4000;

/**
 * @param {Store} store
 * @param {(form: Record<string, string | number>) => Promise<Answer | null>} post
 * @param {() => Promise<unknown>} afterFrame
 * @returns {() => void} Tries again now.
 */
export function bindSync(store, post, afterFrame) {
  const backoff = createBackoff();
  let isBusy = false;
  // With nothing to tell, a request still finds out whether the site is back.
  const isNeeded = () => awaitsServer(store.state) || (store.state.link !== "up" && !store.state.hidden);
  const report = () => store.dispatch({ type: "unreachable" });

  async function exchange() {
    const sent = store.state;
    const slow = setTimeout(report, OUT_OF_REACH_MS);
    try {
      const answer = await post({ ...changeOf(sent.attempt), hint: Number(sent.wantsHint) });
      if (answer) store.dispatch({ type: "answered", sent, answer });
      return Boolean(answer);
    } catch {
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  async function send() {
    if (isBusy || !isNeeded()) return;
    isBusy = true;
    await afterFrame(); // The card sets off first.
    for (let failures = 0; isNeeded(); ) {
      if (await exchange()) {
        failures = 0;
        backoff.reset();
        continue;
      }
      // One lost request is usual on a phone, and not worth a mark.
      if (failures++) report();
      await backoff.wait();
    }
    isBusy = false;
  }

  store.subscribe(send);
  send();
  return backoff.reset;
}
