// The game as this tab knows it: the server's last token, the input since, and the save.

import * as clock from "./clock.js";
import { banner, clearNotices } from "./notice.js";
import { finish } from "./outbox.js";
import { settings } from "./preferences.js";
import { Queue, isDeal } from "./queue.js";
import { Slot } from "./save.js";
import { anticipate, clearHint, rearrange, show, table } from "./table.js";

const form = document.getElementById("game");
const root = document.documentElement.classList;
const slot = new Slot(table.dataset.variant);

let game = describe(table);
// A tab that only looks at a hand leaves the save alone until a move is made there.
let ownsSave = false;
let wroteSave = false;
let paused = false;
let resultShown = false;
let lastInputMs = 0;
let pointerDown = false;
let heldTable = null;

const queue = new Queue({
  address: form.dataset.moves,
  maxBatch: Number(form.dataset.maxBatch),
  values: () => ({ token: game.token, ms: lastInputMs, autoplay: settings.autoplay ?? "on" }),
  onTable: receive,
});

export const currentToken = () => game.token;
export const isPaused = () => paused;
export const isConfirmed = () => !queue.busy && !heldTable;
export const acceptsMoves = () =>
  !paused && !root.contains("restoring") && !game.won && !queue.intentions.some(isDeal);

const announce = (name, detail) => form.dispatchEvent(new CustomEvent(name, { detail }));
export const isMove = (intention) => /^(tap |move |shift |turn$)/.test(intention);

function describe(element) {
  const { hand, play, status, can } = element.dataset;
  const token = element.querySelector('[name="token"]').value;
  return { token, hand: Number(hand), play, won: status === "won", begun: Boolean(can) };
}

export function start() {
  const save = slot.read();
  const addressHand = Number(form.dataset.addressHand);
  const unfinished = save && !save.shown;
  clock.set(Number(table.dataset.ms));
  if ("posted" in form.dataset) {
    ownsSave = Boolean(game.play);
  } else if (unfinished && !("ignoresSave" in form.dataset) && (!addressHand || addressHand === save.hand)) {
    return restore(save);
  } else if (unfinished && (save.play || save.queue.length)) {
    banner("other", true).querySelector("span").textContent = save.hand;
  } else {
    // An untouched random hand is kept too, for a player who is still studying it.
    ownsSave = !addressHand && (save !== null || slot.known === null);
  }
  root.remove("restoring");
  refresh();
}

function restore(save) {
  game = { token: save.token, hand: save.hand, play: save.play, won: false };
  ownsSave = true;
  paused = Boolean(save.paused);
  resultShown = Boolean(save.shown);
  heldTable = null;
  lastInputMs = Math.max(save.ms, 0);
  root.add("restoring");
  clock.set(lastInputMs);
  queue.restart(save.queue);
  refresh({ write: false });
}

// `before` is a change to the table, such as ending a drag, that the same glide should cover.
export function intend(intention, before = () => {}) {
  if (!isDeal(intention) && !acceptsMoves()) return rearrange(before);
  const confirmed = isConfirmed();
  announce("intended", intention);
  if (intention !== "helped") {
    clearHint();
    clearNotices();
  }
  rearrange(() => {
    before();
    if (anticipate(intention, confirmed)) ownsSave = true;
  });
  lastInputMs = clock.read();
  // A second choice of hand replaces one that is still waiting for the server.
  if (queue.intentions.some(isDeal)) queue.restart([...queue.intentions.slice(0, -1), intention]);
  else queue.push(intention);
  refresh();
}

function receive(fresh, batch) {
  // The player did nothing, so what the table was saying still stands.
  if (batch.join() === "helped") {
    for (const part of fresh.querySelectorAll('.notice, [data-live="ending"]')) part.remove();
  }
  const { problem, dealt, ms } = fresh.dataset;
  const previous = game;
  const leftAt = lastInputMs;
  game = describe(fresh);
  if (problem === "token" || dealt) {
    queue.intentions.length = 0;
    paused = resultShown = false;
    ownsSave = Boolean(dealt);
    wroteSave &&= ownsSave;
    clock.set((lastInputMs = 0));
  } else if (game.won) {
    queue.intentions = queue.intentions.filter(isDeal);
    clock.run(false);
    clock.set(Number(ms));
  } else if (!game.begun && !queue.intentions.length) {
    clock.set(0);
  }
  if (game.won) finishGame({ ...game, queue: [], ms });
  if (dealt && !previous.won) leave({ ...previous, queue: [], ms: leftAt });
  if (game.play) ownsSave = true;
  if (queue.intentions.length) queue.send();
  heldTable = fresh;
  // An unchanged game is not written, or two tabs would wake each other for ever.
  const write = game.token !== previous.token || !root.contains("restoring");
  // A table swapped between press and release would move the card from under the finger.
  if (pointerDown) refresh({ write });
  else showHeld({ write });
}

function showHeld(options) {
  const fresh = heldTable;
  heldTable = null;
  show(fresh, queue.intentions);
  root.remove("restoring");
  refresh(options);
  announce("shown");
}

export function holdTable(held) {
  pointerDown = held;
  if (!held && heldTable) showHeld();
}

export function pause(on) {
  paused = on && !game.won;
  refresh();
}

export function markResultShown() {
  resultShown = true;
  persist();
}

function refresh({ write = true } = {}) {
  const started = game.begun || queue.intentions.some(isMove);
  clock.run(Boolean(started) && !game.won && !paused && !root.contains("restoring"));
  table.setAttribute("aria-busy", !isConfirmed());
  if (write) persist();
  banner("dealing", queue.intentions.some(isDeal));
  announce("changed", { paused });
}

function finishGame(save) {
  const moves = save.queue.filter((intention) => !isDeal(intention) && intention !== "hint");
  finish(table.dataset.variant, { ...save, queue: moves.slice(0, queue.maxBatch) });
}

// A game with moves in it that makes way for another hand is given up.
function leave(save) {
  if (!save?.play || save.shown || save.hand === game.hand) return;
  announce("given-up", save.play);
  finishGame(save);
}

function persist() {
  if (!ownsSave) return;
  if (!wroteSave) leave(slot.peek());
  wroteSave = true;
  banner("other", false);
  const { token, hand, play } = game;
  const ms = clock.read();
  slot.write({ token, hand, play, ms, paused, shown: resultShown, queue: queue.intentions });
}

// Another tab may have played on. `takeQueue` is false while that tab is sure to send its own.
function adopt(takeQueue) {
  if (queue.intentions.length || !slot.changedElsewhere()) return;
  const known = slot.known;
  const save = slot.read();
  if (!save || !(ownsSave || (save.hand === game.hand && !save.shown))) return;
  if (save.queue.length && !takeQueue) slot.known = known;
  else if (save.token !== game.token || save.queue.length) restore(save);
  else {
    paused = Boolean(save.paused);
    if (!game.won) clock.set(Math.max(save.ms, clock.read()));
    refresh({ write: false });
  }
}

function keepTime() {
  if (!slot.changedElsewhere()) persist();
}

addEventListener("storage", () => adopt(false));
addEventListener("focus", () => adopt(true));
addEventListener("pageshow", () => adopt(true));
addEventListener("pagehide", keepTime);
document.addEventListener("visibilitychange", () => (document.hidden ? keepTime() : adopt(true)));
// A phone may end a tab without any event.
setInterval(() => document.hidden || keepTime(), 5000);
