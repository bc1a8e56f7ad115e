// Steps through positions that came with the page, so it needs neither rules nor the network.

import "./copying.js";
import { createBoard } from "./board/board.js";
import "./sharing.js";

const WATCH_MS = 1100;

const { changes, moves, captions, names, mistake } = JSON.parse(document.getElementById("film").textContent);
const form = document.getElementById("shown");
const table = document.querySelector("[data-table]");
const slider = document.querySelector(".scrub input");
const control = (action) => form.querySelector(`[data-action="${action}"]`);
const positions = [];
for (const change of changes) positions.push({ ...positions.at(-1), ...change });
let step = Number(form.dataset.step);
let watching = null;
const isScripted = document.documentElement.classList.contains("js");
const board = isScripted && createBoard(table, (code) => names[code]);

// They are to be looked at and heard, not pressed.
for (const button of table.querySelectorAll(".board button")) button.tabIndex = -1;

function go(wanted) {
  const before = positions[step];
  step = Math.max(0, Math.min(wanted, moves.length));
  const changed = Object.entries(positions[step]).filter(([pile, text]) => text !== before[pile]);
  const cardsIn = (text) => text.split(" ").filter(Boolean).map((entry) => entry.split(":"));
  board.show(Object.fromEntries(changed.map(([pile, text]) => [pile, cardsIn(text)])), { hint: moves[step] });
  if (step === moves.length) watch(false);
  table.querySelector("[data-caption]").textContent = captions[step];
  slider.value = step;
  markMistake();
}

// In a review, the card that the player moved where the line parts from their own.
function markMistake() {
  table.querySelector(`[value="${mistake?.card}"]`)?.toggleAttribute("data-mistake", step === mistake.step);
}

markMistake();

function watch(on) {
  clearInterval(watching);
  watching = on ? setInterval(() => go(step + 1), WATCH_MS) : null;
  control("play").setAttribute("aria-pressed", on);
}

function stepTo(wanted, event) {
  event.preventDefault();
  watch(false);
  go(wanted);
}

if (moves.length && isScripted) {
  control("restart").addEventListener("click", (event) => stepTo(0, event));
  control("undo").addEventListener("click", (event) => stepTo(step - 1, event));
  control("redo").addEventListener("click", (event) => stepTo(step + 1, event));
  control("play").hidden = false;
  control("play").addEventListener("click", () => {
    watch(!watching);
    if (watching) go(step === moves.length ? 0 : step + 1);
  });
  addEventListener("keydown", (event) => {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isBrowsers = event.altKey || event.metaKey; // Back and Forward.
    if (stride && !isBrowsers && !event.target.closest("input, textarea")) stepTo(step + stride, event);
  });
  slider.parentElement.hidden = false;
  slider.addEventListener("input", (event) => stepTo(Number(slider.value), event));
}
