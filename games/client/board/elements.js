// @ts-check
// Finding things on the board, through the markup in docs/interface.md.

/** An element that the page is sure to have. @template {HTMLElement} [T=HTMLElement] @param {ParentNode} root @param {string} selector */
export const one = (root, selector) => /** @type {T} */ (root.querySelector(selector));
/** @template {HTMLElement} [T=HTMLElement] @param {ParentNode} root @param {string} selector */
export const all = (root, selector) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);
/** @param {Event} event @param {string} selector */
export const hit = ({ target }, selector) =>
  target instanceof Element ? /** @type {HTMLButtonElement | null} */ (target.closest(selector)) : null;

/** @param {ParentNode} root @returns {HTMLButtonElement[]} */
export const cardsIn = (root) => all(root, "[data-card]");
/** @param {HTMLElement} element A card, or an empty pile's marker. */
export const pileOf = (element) => /** @type {HTMLElement} */ (element.parentElement);
/** @param {HTMLElement} pile */
export const pileName = (pile) => pile.dataset.pile ?? "";
/** @param {HTMLElement} card */
export const faceOf = (card) => /** @type {SVGElement} */ (card.firstElementChild);
/** @param {Element} element */
export const labelOf = (element) => element.getAttribute("aria-label") ?? "";

/** @param {HTMLButtonElement} card */
export function runFrom(card) {
  const cards = cardsIn(pileOf(card));
  return cards.slice(cards.indexOf(card));
}

/** Setting an attribute to the value that it has would still restyle the element. @param {Element} element @param {string} name @param {string | number | boolean | null | undefined} value None, if it is null or undefined. */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** @param {Node} element @param {string | number} text */
export function setText(element, text) {
  if (element.textContent === `${text}`) return;
  // A text that stays in place costs less to lay out than a new one.
  const only = element.firstChild === element.lastChild && text !== "" ? element.firstChild : null;
  (only instanceof Text ? only : element).textContent = `${text}`;
}
