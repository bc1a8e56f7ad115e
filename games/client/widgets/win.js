// @ts-check
// The win dialog: its figures at once, and its XP and comparison when the server has counted the win.

import { all, hit, one, setAttribute, setText } from "../board/elements.js";
import { isStill, landed } from "../board/motion.js";
/** @import { Receipt } from "../state/outbox.js" */
import { table } from "../dom.js";
import { nextHand } from "../rules/deals.js";
import { isWon, score, seconds } from "../rules/play.js";
import { createBackoff } from "../state/backoff.js";
import { SEND_AGAIN } from "../state/outbox.js";
import { clockTime } from "./words.js";

const CELEBRATION_MS = 2000;
const ADMIRE_MS = 700;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Parts<"setup" | "store" | "words" | "outbox" | "loadHtmx">} parts */
export function bindWin({ setup, store, words, outbox, loadHtmx }) {
  const backoff = createBackoff();
  /** @type {HTMLDialogElement | null} */
  let dialog = null;

  /** @param {HTMLElement} root */
  function fill(root) {
    const { play, par } = store.state.attempt;
    const { points, bonus, total } = score(play);
    const solved = words.say("solved", { hand: play.hand, moves: play.cursor }, play.cursor);
    const againstPar = play.cursor < par ? "parBeaten" : play.cursor === par ? "parMatched" : "par";
    const parText = words.say(againstPar, { par }, par);
    const time = clockTime(seconds(play));
    const values = { solved, par: parText, time, bonus: words.say("bonus", { points, bonus }), total };
    for (const [name, value] of Object.entries(values)) setText(one(root, `[data-fill="${name}"]`), value);
    for (const number of all(table, '[value="next"] span')) setText(number, nextHand(play.hand));
    const parLine = one(root, '[data-fill="par"]');
    parLine.hidden = !par || !play.autoplay; // Par counts on autoplay.
    setAttribute(parLine, "data-stat", parLine.hidden ? null : "par");
    setAttribute(parLine, "data-value", par);
  }

  function open() {
    if (!dialog || dialog.open) return;
    dialog.showModal();
    dialog.scrollTop = 0; // Focusing the button at its foot has scrolled it.
    dialog.dataset.opened = "";
    markIfShown();
  }

  function markIfShown() {
    if (dialog?.matches("[data-opened]") && !dialog.querySelector("[data-waiting]") && !store.state.attempt.shown)
      store.dispatch({ type: "shown" });
  }

  /** @param {HTMLDialogElement} own */
  async function celebrate(own) {
    const loading = isStill() ? null : import("../celebrate.js").catch(() => null);
    await landed(table);
    // On a weak connection the result does not wait for the fireworks.
    const celebration = loading?.then((module) => {
      // The wreath is woven from copies of the cards.
      table.classList.toggle("celebrated", Boolean(module) && own === dialog);
      return module?.celebrate(table, own)?.then(() => pause(ADMIRE_MS));
    });
    await Promise.race([celebration, pause(CELEBRATION_MS)]);
    if (own === dialog) open();
  }

  /** Why the win is not counted yet, and whether it can wait. With no receipt, it is on its way. @param {Receipt} [receipt] */
  function showWaiting(receipt) {
    const name = !receipt ? "counting" : outbox.isKept(store.state.attempt.secret) ? "kept" : "unkept";
    const { status = 0, text } = receipt ?? {};
    const cause = text || words.say(!status ? "noConnection" : SEND_AGAIN.includes(status) ? "noCookies" : "noSaving");
    for (const line of dialog ? all(dialog, "[data-waiting]") : []) {
      line.hidden = line.dataset.waiting !== name;
      for (const part of all(line, "span")) setText(part, cause);
    }
  }

  /** @param {HTMLElement} summary @param {string} id @param {boolean} [wasWonBefore] */
  async function loadSummary(summary, id, wasWonBefore) {
    const strip = document.querySelector("[data-race]");
    const values = wasWonBefore
      ? { again: 1 }
      : { race: /^race-(.*)/.exec(strip ? setup.slot : store.state.slot)?.[1] ?? "" };
    const request = { source: summary, target: summary, values };
    showWaiting();
    summary.addEventListener("htmx:afterRequest", (event) => {
      // The player has signed out in another tab, so there is nothing to wait for.
      if (/** @type {CustomEvent} */ (event).detail.xhr.status === 404) summary.replaceChildren();
    });
    while (summary.isConnected && summary.querySelector("[data-waiting]")) {
      await loadHtmx()
        .then(({ ajax }) => ajax("GET", setup.urls.summary.replace(/0{32}/, id), request))
        .catch(() => {});
      if (summary.querySelector("[data-waiting]")) await backoff.wait();
    }
    summary.parentElement?.querySelector("[data-details]")?.append(...all(summary, ".in-detail"));
    if (summary.isConnected) markIfShown();
  }

  function update() {
    const found = isWon(store.state.attempt.play) ? table.querySelector("dialog") : null;
    const isNew = found !== dialog;
    dialog = found;
    if (isNew) table.classList.remove("celebrated");
    if (!dialog) return;
    fill(dialog);
    // After the listener that puts the win in the outbox.
    if (isNew && store.state.link === "down") queueMicrotask(() => showWaiting({ status: 0 }));
    if (isNew) celebrate(dialog);
  }

  store.subscribe((state, before) => {
    if (state.attempt !== before.attempt) update();
    if (state.link === "up" && before.link !== "up") backoff.reset();
    if (state.link === "down" && before.link !== "down" && outbox.waiting().length) showWaiting({ status: 0 });
  });
  update();

  outbox.subscribe((key, fate, receipt) => {
    const { id, wasWonBefore, text } = receipt;
    if (!dialog) return;
    const isOwn = key === store.state.attempt.secret;
    if (fate === "delayed" && outbox.waiting().some(([one]) => one === store.state.attempt.secret))
      showWaiting(receipt);
    if (isOwn && fate === "stored" && id) loadSummary(one(dialog, ".summary"), id, wasWonBefore);
    if (isOwn && fate === "refused") {
      setText(one(dialog, ".summary"), `${text}`);
      markIfShown();
    }
  });

  table.addEventListener("click", (event) => {
    if (hit(event, '[data-action="result"]')) open();
    if (hit(event, ".win .close, .win [name=do], .win [href*='#']")) dialog?.close();
  });
}
