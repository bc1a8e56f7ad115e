// @ts-check
// Repaints a card. Its twin, which says how a face is made, is `face` in games/art/deck.py.

/** @import { Shows } from "./layout.js" */
import { faceOf, setAttribute } from "./elements.js";

/** @param {HTMLElement} card @param {string} code @param {Shows} shows */
export function paint(card, code, shows) {
  const paper = /** @type {Element} */ (faceOf(card).firstElementChild);
  const isMarked = code !== "down" && shows !== "blank";
  const body = shows === "whole" ? `${code}-body` : shows === "side" && `${code[1]}-side`;
  setAttribute(paper, "marker-start", isMarked ? `url(#${code})` : null);
  setAttribute(paper, "marker-end", isMarked && body ? `url(#${body})` : null);
  card.classList.toggle("down", code === "down");
  card.classList.toggle("buried", shows === "none");
}
