// Steps through positions that came with the page, so it needs neither rules nor the network.

import "./copying.js";
import { cardsIn } from "./board/elements.js";
import { bindFit } from "./board/fit.js";
import { glide, paint } from "./board/motion.js";
import "./sharing.js";

const WATCH_MS = 1100;

const { changes, moves, captions, names, mistake } = JSON.parse(document.getElementById("film").textContent);
const form = document.getElementById("shown");
const table = document.querySelector("[data-table]");
const slider = document.querySelector(".scrub input");
const control = (action) => form.querySelector(`[data-action="${action}"]`);
const pileNamed = (name) => table.querySelector(`[data-pile="${name}"]`);
const cards = new Map(cardsIn(table).map((card) => [card.value, card]));
const positions = [];
for (const change of changes) positions.push({ ...positions.at(-1), ...change });
let step = Number(form.dataset.step);
let watching = null;
const isScripted = document.documentElement.classList.contains("js");
const fit = isScripted && bindFit(table);

// They are to be looked at and heard, not pressed.
for (const button of table.querySelectorAll(".board button")) button.tabIndex = -1;

function fill(name, text) {
  text.split(" ").filter(Boolean).forEach((entry, index, entries) => {
    const [id, code] = entry.split(":");
    const card = pileNamed(name).appendChild(cards.get(id));
    card.dataset.card = code;
    card.setAttribute("aria-label", names[code]);
    card.inert = name === "stock" || (/^[fw]/.test(name) && index < entries.length - 1);
    paint(card);
  });
}

function go(wanted) {
  const before = positions[step];
  step = Math.max(0, Math.min(wanted, moves.length));
  glide(table, () => {
    for (const [name, text] of Object.entries(positions[step])) if (text !== before[name]) fill(name, text);
    fit();
  });
  for (const marked of table.querySelectorAll("[data-hint]")) delete marked.dataset.hint;
  if (step < moves.length) {
    const [source, target, size] = moves[step];
    if (source !== target) pileNamed(target).setAttribute("data-hint", "to");
    (source === target ? pileNamed(source) : cardsIn(pileNamed(source)).at(-size)).dataset.hint = "from";
  } else watch(false);
  table.querySelector("[data-caption]").textContent = captions[step];
  slider.value = step;
  markMistake();
}

// In a review, the card that the player moved where the line parts from their own.
function markMistake() {
  cards.get(mistake?.card)?.toggleAttribute("data-mistake", step === mistake.step);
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
