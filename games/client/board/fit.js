// @ts-check
// Keeps every column inside the felt, as cards move and as the screen or a message changes its height.

/** @import { Space } from "./crowding.js" */
import { crowd } from "./crowding.js";
import { all, cardsIn, one } from "./elements.js";

/** @param {HTMLElement} element @param {string} name @param {string} value */
function setStyle({ style }, name, value) {
  if (style.getPropertyValue(name) !== value) style.setProperty(name, value);
}

/** @param {HTMLElement} table @returns {() => void} Fits the columns to the cards that they have now. */
export function bindFit(table) {
  const columns = all(table, ".piles-t > *");
  /** @type {Space} */
  let space;

  function fit() {
    for (const column of columns) {
      const cards = cardsIn(column);
      const codes = cards.map((card) => `${card.dataset.card}`);
      const hinted = cards.findIndex((card) => card.dataset.hint);
      const sizes = crowd(codes, space, hinted);
      cards.forEach((card, at) => {
        const size = sizes?.[at];
        setStyle(card, "flex-basis", size ? `${size.height.toFixed(1)}px` : "");
        setStyle(card, "--a-index", size && size.index < space.index && codes[at] !== "down" ? `${size.index}` : "");
      });
      const isCropped = (sizes?.at(-1)?.height ?? Infinity) < space.width * 1.44;
      column.classList.toggle("cropped", isCropped);
    }
    for (const card of all(table, ".board > :not(.piles-t) [data-card][style]")) setStyle(card, "--a-index", "");
  }

  function measure() {
    const { width, height: room } = columns[0].getBoundingClientRect();
    const [fan, index] = ["--fan", "--index"].map((name) => Number(getComputedStyle(table).getPropertyValue(name)));
    space = { room, width, fan, index };
    fit();
  }

  measure();
  new ResizeObserver(measure).observe(columns[0]);
  // The settings are attributes of the root, and some change the size of the indices.
  new MutationObserver(measure).observe(one(document, "html"), { attributeFilter: ["data-size", "data-face"] });
  return fit;
}
