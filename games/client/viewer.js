// @ts-check
// Steps through positions that came with the page, so it needs no rules. A review that is still being made fills in.

/** @import { Move } from "./rules/position.js" */
import "./copying.js";
import { createBoard } from "./board/board.js";
import { all, one, setText } from "./board/elements.js";
import "./sharing.js";

const WATCH_MS = 1100;
const POLL_MS = 700;

/**
 * From games/rendering/viewer.py. The lists have an entry for each step.
 * @typedef {object} Film
 * @property {Record<string, string>[]} changes
 * @property {(Move | null)[]} hints
 * @property {string[]} captions
 * @property {number[]} stocks
 * @property {(number | null)[]} [distances]
 * @property {Record<number, string>} mistakes The card that the player moved at each of a review's moments.
 * @property {Record<string, string>} names
 */

/** @param {ParentNode} page @returns {Film} */
const filmOf = (page) => JSON.parse(`${one(page, "#film").textContent}`);
/** @param {ParentNode} page */
const stepOf = (page) => Number(one(page, "#shown").dataset.step);

/** @param {string} text @returns {[string, string][]} */
const cardsIn = (text) => [...text.matchAll(/(\S+):(\S+)/g)].map(([, name, code]) => [name, code]);

/** So that a reload, or a change of language, keeps the place. @param {number} step */
function keepPlace(step) {
  /** @param {string} href */
  function withStep(href) {
    const url = new URL(href);
    url.searchParams.set("step", `${step}`);
    return url.href;
  }
  for (const link of document.querySelectorAll("a[hreflang]"))
    if (link instanceof HTMLAnchorElement) link.href = withStep(link.href);
  try {
    history.replaceState(history.state, "", withStep(location.href));
  } catch {} // Safari refuses when a slider asks too often.
}

function start() {
  const [form, table] = [one(document, "#shown"), one(document, "[data-table]")];
  /** @type {HTMLInputElement | null} */
  const slider = document.querySelector(".scrub input");
  let [film, step] = [filmOf(document), stepOf(document)];
  const board = createBoard(table, (code) => film.names[code]);
  const last = film.changes.length - 1;
  const positions = film.changes.slice(0, 1);
  for (const change of film.changes.slice(1)) positions.push({ ...positions.at(-1), ...change });
  /** @param {string} action */
  const control = (action) => one(form, `[data-action="${action}"]`);
  let watching = 0;
  let isTouched = location.search.includes("step=");

  /** In rows that overlap, as `covered_spots` in games/kinds/plan.py does for the first step. */
  function markCovered() {
    const rows = Object.keys(board.piles).filter((pile) => board.pileBox(pile).spread === "overlapped");
    const filled = rows.filter((pile) => board.cardsOf(pile).length).map(board.pileBox);
    for (const pile of rows) {
      const { x, y, width, height } = board.pileBox(pile);
      const isCovered = filled.some((box) => box.y > y && box.y < y + height && Math.abs(box.x - x) < width);
      board.piles[pile].classList.toggle("covered", isCovered);
    }
  }

  /** @param {number} wanted */
  function show(wanted) {
    const before = positions[step];
    step = Math.max(0, Math.min(wanted, last));
    const changed = Object.entries(positions[step]).filter(([pile, text]) => text !== before[pile]);
    board.show(Object.fromEntries(changed.map(([pile, text]) => [pile, cardsIn(text)])), { hint: film.hints[step] });
    markCovered();
    setText(one(table, "[data-caption]"), film.captions[step]);
    for (const card of all(table, "[data-mistake]")) card.removeAttribute("data-mistake");
    if (film.mistakes[step]) board.card(film.mistakes[step]).setAttribute("data-mistake", "");
    for (const count of all(table, '[data-stat="stock"]')) {
      setText(count, film.stocks[step]);
      count.dataset.value = `${film.stocks[step]}`;
    }
    if (slider) slider.value = `${step}`;
    const far = film.distances?.[step];
    for (const line of document.querySelectorAll("[data-cursor]"))
      for (const end of ["x1", "x2"]) line.setAttribute(end, `${(100 * step) / last}%`);
    for (const text of document.querySelectorAll("[data-distance]")) text.textContent = far ? `: ${far}` : "";
  }

  /** @param {number} wanted */
  function go(wanted) {
    show(wanted);
    isTouched = true;
    if (form.getAttribute("method") === "get") keepPlace(step);
    if (step === last) watch(false);
  }

  /** @param {boolean} isOn */
  function watch(isOn) {
    clearInterval(watching);
    watching = isOn ? window.setInterval(() => go(step + 1), WATCH_MS) : 0;
    control("play").setAttribute("aria-pressed", `${isOn}`);
  }

  /** @param {number} wanted @param {Event} event */
  function stepTo(wanted, event) {
    event.preventDefault();
    watch(false);
    go(wanted);
  }

  async function followReview() {
    while (document.querySelector("[data-working]")) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const text = await fetch(location.pathname).then((response) => response.text(), String);
      // A parsed document would try to apply its styles, whose nonce is not this page's.
      const page = Object.assign(document.createElement("template"), { innerHTML: text }).content;
      if (!page.querySelector("#verdict")) continue;
      for (const id of ["#verdict", "#graph", "#moments"]) {
        const [part, fresh] = [document.querySelector(id), page.querySelector(id)];
        if (fresh && fresh.outerHTML !== part?.outerHTML) part?.replaceWith(fresh);
      }
      film = filmOf(page);
      show(isTouched ? step : stepOf(page));
    }
  }

  // They are to be looked at and heard, not pressed.
  for (const button of all(table, ".board button")) button.tabIndex = -1;
  show(step);
  followReview();
  if (!slider) return;

  control("restart").addEventListener("click", (event) => stepTo(0, event));
  control("undo").addEventListener("click", (event) => stepTo(step - 1, event));
  control("redo").addEventListener("click", (event) => stepTo(step + 1, event));
  control("play").hidden = false;
  control("play").addEventListener("click", () => {
    watch(!watching);
    if (watching) go(step === last ? 0 : step + 1);
  });
  addEventListener("keydown", (event) => {
    const stride = event.key === "ArrowRight" ? 1 : event.key === "ArrowLeft" ? -1 : 0;
    const isBrowsers = event.altKey || event.metaKey; // Back and Forward.
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea");
    if (stride && !isBrowsers && !isTyping) stepTo(step + stride, event);
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[data-step]");
    if (!link) return;
    stepTo(Number(link.getAttribute("data-step")), event);
    scrollTo(0, 0);
  });
  slider.hidden = false;
  slider.addEventListener("input", (event) => stepTo(Number(slider.value), event));
}

if (document.documentElement.classList.contains("js")) start();
