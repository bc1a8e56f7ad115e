// @ts-check
// The win dialog: its figures at once, and its XP and comparison when the server has counted the win.

import { all, hit, one, setAttribute, setText } from "../board/elements.js";
import { isStill, landed } from "../board/motion.js";
/** @import { Receipt } from "../state/outbox.js" */
import { table } from "../dom.js";
import { isWon, score, seconds } from "../rules/play.js";
import { createBackoff } from "../state/backoff.js";
import { SEND_AGAIN } from "../state/outbox.js";
import { followDialog, openDialog, showDialog } from "./modal.js";
import { nameHand } from "./status.js";
import { clockTime } from "./words.js";

const CELEBRATION_MS = 3000;
// The press that won is not yet over, and may be a stutter.
const WINNING_PRESS_MS = 500;

/** @param {Parts<"setup" | "store" | "board" | "words" | "outbox" | "loadHtmx">} parts */
export function bindWin({ setup, store, board, words, outbox, loadHtmx }) {
  const backoff = createBackoff();
  /** @type {HTMLDialogElement | null} */
  let dialog = null;
  /** @type {(() => void) | undefined} */
  let putCardsBack;

  /** @param {HTMLElement} root */
  function fill(root) {
    const { play, par } = store.state.attempt;
    const { points, bonus, total } = score(play);
    const values = { time: clockTime(seconds(play)), moves: play.cursor, par, total };
    for (const [name, value] of Object.entries({ ...values, bonus: words.say("bonus", { points, bonus }) }))
      for (const figure of all(root, `[data-fill="${name}"]`)) setText(figure, value);
    nameHand({ words }, root, store.state.attempt);
    const hasPar = Boolean(par) && play.autoplay; // Par counts on autoplay.
    one(root, "[data-par]").hidden = !hasPar;
    setAttribute(one(root, '[data-fill="par"]'), "data-stat", hasPar ? "par" : null);
    setAttribute(one(root, '[data-fill="par"]'), "data-value", par);
  }

  function open() {
    if (!dialog || dialog.open) return;
    showDialog(dialog);
    dialog.scrollTop = 0; // Focusing the button at its foot has scrolled it.
    dialog.dataset.opened = "";
    markIfShown();
  }

  function markIfShown() {
    if (dialog?.matches("[data-opened]") && !dialog.querySelector("[data-waiting]") && !store.state.attempt.shown)
      store.dispatch({ type: "shown" });
  }

  /** A tap or a key skips it. @param {HTMLDialogElement} own */
  async function celebrate(own) {
    const loading = isStill() ? null : import("../celebrate.js").catch(() => null);
    const skipping = new AbortController();
    const soonest = performance.now() + WINNING_PRESS_MS;
    await new Promise((skip) => {
      for (const type of ["click", "keydown"])
        addEventListener(type, (event) => event.timeStamp > soonest && setTimeout(skip), skipping);
      landed().then(async () => {
        // On a weak connection the result does not wait for the script.
        setTimeout(skip, loading ? CELEBRATION_MS : 0);
        const module = await loading;
        if (own === dialog) putCardsBack = module?.celebrate(table, board);
      });
    });
    skipping.abort();
    if (own === dialog && !openDialog()) open();
    else own.dataset.opened = "";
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
    summary.parentElement?.querySelector("[data-after]")?.append(...all(summary, ".after-win"));
    if (summary.isConnected) markIfShown();
  }

  function update() {
    const found = isWon(store.state.attempt.play) ? table.querySelector("dialog") : null;
    const isNew = found !== dialog;
    dialog = found;
    if (isNew) {
      putCardsBack?.();
      putCardsBack = undefined;
      followDialog();
    }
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
