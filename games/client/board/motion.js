// @ts-check
// Glides cards from where they were to where they are. Only the faces move: each card's button
// is in its new place at once, so motion never gets in the way of input.

import { faceOf } from "./elements.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ card: HTMLElement, from: Point, flips: boolean, isHoming: boolean, isPaired: boolean, layers: number[] | null }} Glide `from` is relative to its new place. `layers` are its depths in the old pile and the new, if it passes over other cards. */

const GLIDE_MS = 220;
// A flight starts one frame in, or its first frame would show the card standing still.
const FRAME_MS = 16;
const TIMING = /** @type {const} */ ({ duration: GLIDE_MS, easing: "cubic-bezier(.2, .7, .3, 1)", fill: "backwards" });
const CASCADE_MS = 1300;
const FLYING = 100;

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isStill = () => document.documentElement.dataset.speed === "none" || lessMotion.matches;

/** @type {Map<HTMLElement, { flight: Animation, from: Point }>} */
const flights = new Map();

/** How far a card's face still is from its place. @param {HTMLElement} card @returns {Point} */
export function lag(card) {
  const { flight, from = { x: 0, y: 0 } } = flights.get(card) ?? {};
  const left = 1 - (flight?.effect?.getComputedTiming().progress ?? 1);
  return { x: from.x * left, y: from.y * left };
}

/** @param {HTMLElement} card */
export function land(card) {
  if (!flights.has(card)) return;
  flights.get(card)?.flight.cancel();
  flights.delete(card);
  card.style.zIndex = "";
}

/** Cards going home leave one after another, lowest first. A pair meets, and leaves together. @param {Glide[]} glides */
export function glide(glides) {
  if (isStill()) return;
  const homing = glides.filter((one) => one.isHoming);
  homing.sort(({ layers: a }, { layers: b }) => (a && b ? a[1] - b[1] || b[0] - a[0] : 0));
  const gap = Math.min(90, CASCADE_MS / homing.length);
  const [a, b] = homing;
  const meeting = b?.isPaired ? [{ x: (a.from.x + b.from.x) / 2, y: (a.from.y + b.from.y) / 2 }] : [];
  for (const one of glides)
    fly(one, Math.max(homing.indexOf(one), 0) * (one.isPaired ? 0 : gap), one.isPaired ? meeting : []);
}

/** @param {Glide} glide @param {number} delay @param {Point[]} stops On the way. */
function fly({ card, from, flips, layers }, delay, stops) {
  land(card);
  const transform = [
    ...[from, ...stops].map(({ x, y }) => `translate(${x}px, ${y}px) scaleX(${flips ? 0.1 : 1})`),
    "none",
  ];
  const timing = stops.length ? { duration: 2.5 * GLIDE_MS } : TIMING;
  const frames = stops.length ? { transform, easing: TIMING.easing } : { transform };
  const flight = faceOf(card).animate(frames, { ...timing, delay: delay - FRAME_MS });
  flights.set(card, { flight, from });
  const isOwn = () => flights.get(card)?.flight === flight;
  flight.onfinish = () => isOwn() && land(card);
  if (!layers) return;
  // An animated z-index would bring every frame of the flight to the main thread.
  card.style.zIndex = `${delay ? layers[0] + 1 : FLYING + layers[1]}`;
  if (delay) setTimeout(() => isOwn() && card.style.setProperty("z-index", `${FLYING + layers[1]}`), delay - FRAME_MS);
}

/** The piles of a fresh deal leave one point, one after another. @param {{ pile: HTMLElement, from: Point }[]} piles */
export function dealOut(piles) {
  for (const card of [...flights.keys()]) land(card);
  if (isStill()) return;
  for (const [turn, { pile, from }] of piles.entries()) {
    const frames = { transform: [`translate(${from.x}px, ${from.y}px)`, "none"], opacity: [0, 1, 1] };
    pile.animate(frames, { ...TIMING, duration: 1.5 * GLIDE_MS, delay: (turn * 260) / piles.length - FRAME_MS });
  }
}

/** @param {HTMLElement[]} cards */
export function shake(cards) {
  if (isStill()) return;
  const transform = [0, -9, 9, -6, 6, 0].map((share) => `translateX(${share}%)`);
  // It adds to the flight of a card that is on its way back from a refused drop.
  for (const card of cards) faceOf(card).animate({ transform }, { duration: 300, composite: "add" });
}

export const landed = () => Promise.allSettled([...flights.values()].map(({ flight }) => flight.finished));
