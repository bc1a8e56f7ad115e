// @ts-check
// Glides cards from where they were to where they are. Only the faces move: each card's button
// is in its new place at once, so motion never gets in the way of input.

import { all, cardsIn, faceOf, one, pileName, pileOf, setAttribute } from "./elements.js";

const GLIDE_MS = 220;
/** @type {Record<string, number>} */
const PACES = { slow: 2.2, fast: 0.5 };
// A flight starts one frame in, or its first frame would show the card standing still.
const FRAME_MS = 16;
const EASING = "cubic-bezier(.2, .7, .3, 1)";
const CASCADE_MS = 1300;
const FLYING = 100;

const speed = () => document.documentElement.dataset.speed ?? "";
export const isStill = () => speed() === "none" || matchMedia("(prefers-reduced-motion: reduce)").matches;
/** @param {number} ms */
const paced = (ms) => ms * (PACES[speed()] ?? 1);
/** @param {HTMLElement} card */
const depth = (card) => [...pileOf(card).children].indexOf(card);
/** @param {HTMLElement} card */
const isDown = (card) => card.dataset.card === "down";

/** @type {WeakMap<Element, Animation>} */
const flights = new WeakMap();

/** @param {HTMLElement} table @param {() => void} change @param cards Those that the change may move. */
export function glide(table, change, cards = cardsIn(table)) {
  if (isStill()) return change();
  const before = cards.map((card) => {
    const box = card.getBoundingClientRect();
    const face = faceOf(card).getBoundingClientRect();
    // A card deep in the stock draws no face.
    return { card, pile: pileOf(card), depth: depth(card), box, seen: face.height ? face : box, wasDown: isDown(card) };
  });
  change();
  const moved = before
    .map((was) => ({ ...was, now: was.card.getBoundingClientRect(), hasLeft: was.pile !== pileOf(was.card) }))
    .filter(
      ({ card, box, now, wasDown }) => Math.hypot(box.x - now.x, box.y - now.y) > 0.5 || wasDown !== isDown(card),
    );
  // Cards going home leave one after another, lowest first.
  const homing = moved
    .filter(({ card, hasLeft }) => hasLeft && pileName(pileOf(card))[0] === "f")
    .sort((a, b) => depth(a.card) - depth(b.card) || b.depth - a.depth);
  const gap = Math.min(90, CASCADE_MS / homing.length);
  for (const move of moved) {
    const { card, seen, now, hasLeft, wasDown } = move;
    // Of a waste that is turned over, only the last cards are seen.
    if (card.matches('[data-pile="stock"] > :nth-last-child(n + 11)')) continue;
    const from = `translate(${seen.x - now.x}px, ${seen.y - now.y}px) scaleX(${wasDown === isDown(card) ? 1 : 0.1})`;
    const isFlying = hasLeft || Math.abs(seen.x - now.x) > 1;
    fly(card, from, Math.max(homing.indexOf(move), 0) * gap, isFlying ? [move.depth + 1, FLYING + depth(card)] : null);
  }
}

/** @param {HTMLElement} card @param {string} from @param {number} delay @param {number[] | null} layers While it waits, and while it flies. */
function fly(card, from, delay, layers) {
  const face = faceOf(card);
  flights.get(card)?.cancel();
  const timing = { delay: paced(delay) - FRAME_MS, duration: paced(GLIDE_MS), easing: EASING };
  const flight = face.animate({ transform: [from, "none"] }, { ...timing, fill: "backwards" });
  flights.set(card, flight);
  // An animated z-index would bring every frame of the flight to the main thread.
  /** @param {number | string} layer */
  function lift(layer) {
    if (flights.get(card) === flight) face.style.zIndex = `${flight.playState === "finished" ? "" : layer}`;
  }
  lift(layers?.[delay ? 0 : 1] ?? "");
  if (layers && delay) setTimeout(lift, timing.delay, layers[1]);
  flight.onfinish = () => lift("");
}

/** The columns of a fresh deal come down one after another. @param {HTMLElement} table */
export function dealOut(table) {
  for (const card of cardsIn(table)) if (flights.get(card)?.playState === "running") flights.get(card)?.finish();
  if (isStill()) return;
  for (const [turn, column] of all(table, ".piles-t > *").entries()) {
    const timing = { delay: paced(turn * 25) - FRAME_MS, duration: paced(GLIDE_MS), easing: EASING };
    column.animate({ transform: ["translateY(-40px)", "none"], opacity: [0, 1] }, { ...timing, fill: "backwards" });
  }
}

/** Draws the face that the card's code calls for. @param {HTMLElement} card */
export const paint = (card) => setAttribute(one(card, "use"), "href", `#${card.dataset.card?.replace("down", "back")}`);

/** @param {HTMLElement[]} cards */
export function shake(cards) {
  if (isStill()) return;
  const transform = [0, -9, 9, -6, 6, 0].map((share) => `translateX(${share}%)`);
  // It adds to the flight of a card that is on its way back from a refused drop.
  for (const card of cards) faceOf(card).animate({ transform }, { duration: 300, composite: "add" });
}

/** @param {HTMLElement} table */
export const landed = (table) =>
  Promise.allSettled(
    cardsIn(table)
      .flatMap((card) => flights.get(card) ?? [])
      .filter((flight) => flight.playState === "running")
      .map((flight) => flight.finished),
  );
