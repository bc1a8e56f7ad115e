// @ts-check
// The table's line to the server, and the one mark that says when there is none.

import { one } from "../board/elements.js";
/** @import { Answer } from "../state/transitions.js" */
import { banner } from "../dom.js";
import { bindSync } from "../state/sync.js";
import { nextTask } from "./htmx.js";

/** @param {Parts<"setup" | "store" | "time" | "outbox" | "loadHtmx">} parts */
export function bindConnection({ setup, store, time, outbox, loadHtmx }) {
  const inbox = one(document, "#answer");

  /** @param {Record<string, string | number>} values @returns {Promise<Answer | null>} */
  async function post(values) {
    const { ajax } = await loadHtmx();
    // A hotspot's own page has no such element.
    await ajax("POST", setup.urls.home, {
      source: inbox,
      target: inbox,
      select: "[data-answer]",
      swap: "innerHTML ignoreTitle:true settle:0",
      values,
    });
    const answer = inbox.firstElementChild;
    if (!(answer instanceof HTMLElement)) return null;
    answer.remove();
    const { token = "", problem = "", notice = "", hint = "", panel = "", stamp = "", level, par } = answer.dataset;
    time.set(stamp);
    return {
      token,
      problem,
      notice,
      hint,
      panel,
      search: answer.dataset.ongoing,
      reason: answer.dataset.why,
      peeks: Boolean(answer.dataset.peeked),
      level: Number(level),
      par: Number(par),
    };
  }

  const retry = bindSync(store, post, nextTask);
  function wake() {
    retry();
    outbox.deliver();
  }

  store.subscribe(({ link }, before) => {
    if (link === before.link) return;
    banner("offline").hidden = link !== "down";
    document.documentElement.classList.toggle("offline", link === "down");
  });
  addEventListener("online", wake);
  addEventListener("offline", () => store.dispatch({ type: "unreachable" }));
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  if (!navigator.onLine) store.dispatch({ type: "unreachable" });
  outbox.deliver();
}
