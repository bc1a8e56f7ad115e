// @ts-check
// The cards on the page. Each has one element for good, which a transform puts where layout.js says.
// The felt is measured when its size changes, and nothing is measured during a move.

/** @import { Box, Layout, Place, Plan } from "./layout.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Glide, Point } from "./motion.js" */
import { all, cardsIn, one, pileName } from "./elements.js";
import { paint } from "./faces.js";
import { layOut, placeCards } from "./layout.js";
import { createMarker } from "./marks.js";
import { dealOut, glide, lag, land } from "./motion.js";

/** @typedef {ReturnType<typeof createBoard>} Board */
/** @typedef {Record<string, [name: string, code: string][]>} Change The cards of some piles, buried first. */
/** @typedef {{ card: HTMLButtonElement, code: string, pile: string, depth: number, place?: Place, carried?: Point }} Piece */

/** @param {number} length */
const px = (length) => `${Math.round(length * 10) / 10}px`;

/** @param {HTMLElement} table @param {(code: string) => string} nameOf */
export function createBoard(table, nameOf) {
  const [felt, board, root] = [one(table, ".felt"), one(table, ".board"), document.documentElement];
  /** @type {Plan[]} */
  const plans = JSON.parse(`${board.dataset.plans}`);
  const piles = Object.fromEntries(all(board, "[data-pile]").map((pile) => [pileName(pile), pile]));
  const isStockInPlay = !piles.stock?.querySelector(".place");
  /** By the card's name, which serves every hand of a variant. @type {Record<string, Piece>} */
  const pieces = {};
  /** @type {Record<string, Piece[]>} */
  const contents = {};
  for (const [pile, element] of Object.entries(piles)) {
    contents[pile] = cardsIn(element).map((card, depth) => ({ card, code: `${card.dataset.card}`, pile, depth }));
    for (const piece of contents[pile]) pieces[piece.card.value] = piece;
  }
  /** @param {string} pile */
  const cardsOf = (pile) => contents[pile].map(({ card }) => card);
  const mark = createMarker(board, piles, cardsOf);
  /** @type {Marks} */
  let marks = {};
  /** @type {Layout} */
  let layout;
  let origin = { x: 0, y: 0 };

  /** Where the card is on the felt. @param {Piece} piece @returns {Box} */
  function boxOf({ pile, place, carried }) {
    const { x, y } = layout.piles[pile];
    const { width, height } = layout;
    return { x: x + (place?.x ?? 0) + (carried?.x ?? 0), y: y + (place?.y ?? 0) + (carried?.y ?? 0), width, height };
  }

  /** @param {Piece} piece @param {Point} at */
  function translate({ card }, { x, y }) {
    card.style.transform = `translate(${px(x)}, ${px(y)})`;
  }

  /** @param {Piece} piece @param {string} code @param {Place} place */
  function put(piece, code, place) {
    const { card, place: was, carried } = piece;
    if (carried) card.classList.remove("dragged");
    if (carried || place.x !== was?.x || place.y !== was.y) translate(piece, place);
    if (place.height !== was?.height) card.style.height = px(place.height);
    if (code !== piece.code || place.shows !== was?.shows) paint(card, code, place.shows);
    if (code !== piece.code) {
      card.dataset.card = code;
      card.setAttribute("aria-label", nameOf(code));
    }
    Object.assign(piece, { code, place, carried: undefined });
  }

  /** Puts a pile's cards in their places, and says which have moved. @param {string} pile @returns {Glide[]} */
  function arrange(pile, codes = contents[pile].map(({ code }) => code)) {
    const { spread, shown } = layout.piles[pile];
    const hinted = marks.hint?.[0] === pile ? codes.length - marks.hint[2] : -1;
    const inPlay = spread === "column" ? codes.length : pile === "stock" && !isStockInPlay ? 0 : shown;
    return placeCards(layout, pile, codes, hinted).flatMap((place, depth) => {
      const piece = contents[pile][depth];
      const { card } = piece;
      const [was, hasLeft, flips] = [boxOf(piece), piece.pile !== pile, codes[depth] !== piece.code];
      const layers = hasLeft || piece.carried ? [piece.depth, depth] : null;
      put(Object.assign(piece, { pile, depth }), codes[depth], place);
      card.toggleAttribute("inert", depth < codes.length - inPlay);
      const now = boxOf(piece);
      if (place.shows === "none" || !(flips || Math.hypot(was.x - now.x, was.y - now.y) > 1)) return [];
      const behind = lag(card);
      const from = { x: was.x + behind.x - now.x, y: was.y + behind.y - now.y };
      return {
        card,
        from,
        flips,
        layers,
        isHoming: hasLeft && pile[0] === "f",
        isPaired: hasLeft && spread === "pairs",
      };
    });
  }

  /** Moving an element restyles it, so those that are in order stay. @param {string} pile @param {Piece[]} wanted */
  function fill(pile, wanted) {
    let next = 0;
    for (const piece of contents[pile]) if (piece === wanted[next] && piece.card.parentNode === piles[pile]) next++;
    piles[pile].append(...wanted.slice(next).map(({ card }) => card));
    contents[pile] = wanted;
  }

  function measure() {
    const { x, y, width, height } = felt.getBoundingClientRect();
    const index = Number(getComputedStyle(root).getPropertyValue("--index"));
    origin = { x: x + scrollX, y: y + scrollY };
    layout = layOut(plans, { width, height, index, isMirrored: root.dataset.side === "left" });
    board.classList.remove("plain");
    for (const [pile, box] of Object.entries(layout.piles)) {
      const { style } = piles[pile];
      Object.assign(style, { left: px(box.x), top: px(box.y), width: px(box.width), height: px(box.height) });
      piles[pile].classList.toggle("overlapped", box.isOverlapped);
      arrange(pile);
    }
  }

  measure();
  new ResizeObserver(measure).observe(felt);
  new MutationObserver(measure).observe(root, { attributeFilter: ["data-size", "data-face", "data-side"] });

  return {
    piles,
    cardsOf,
    /** @param {string} name */
    card: (name) => pieces[name].card,
    /** @param {HTMLButtonElement} card */
    cardBox: (card) => boxOf(pieces[card.value]),
    /** @param {string} pile */
    pileBox: (pile) => layout.piles[pile],
    /** @param {MouseEvent} event @returns {Point} */
    pointOf: ({ pageX, pageY }) => ({ x: pageX - origin.x, y: pageY - origin.y }),

    /** It also lets go of the cards that a finger was carrying. @param {Change} change @param {Marks} [newMarks] @param {"glide" | "deal" | "none"} motion */
    show(change, newMarks = marks, motion = "glide") {
      const touched = [marks.hint?.[0], newMarks.hint?.[0], ...Object.values(pieces).map((p) => p.carried && p.pile)];
      marks = newMarks;
      for (const [pile, cards] of Object.entries(change))
        fill(
          pile,
          cards.map(([name]) => pieces[name]),
        );
      const glides = Object.keys(piles).flatMap((pile) =>
        change[pile] || touched.includes(pile)
          ? arrange(
              pile,
              change[pile]?.map(([, code]) => code),
            )
          : [],
      );
      mark(marks);
      if (motion === "glide") glide(glides);
      if (motion !== "deal") return;
      const [deck] = Object.values(layout.piles);
      const dealt = Object.entries(layout.piles).filter(([pile]) => pile !== "stock" && contents[pile].length);
      dealOut(dealt.map(([pile, { x, y }]) => ({ pile: piles[pile], from: { x: deck.x - x, y: deck.y - y } })));
    },

    /** The card and those on it follow a finger. @param {HTMLButtonElement} card @param {Point} by */
    carry(card, by) {
      const { pile, depth } = pieces[card.value];
      const under = contents[pile][depth - 1];
      if (under?.place) put(under, under.code, { ...under.place, shows: "whole" });
      for (const piece of contents[pile].slice(depth)) {
        land(piece.card);
        piece.carried = by;
        piece.card.classList.add("dragged");
        translate(piece, { x: (piece.place?.x ?? 0) + by.x, y: (piece.place?.y ?? 0) + by.y });
      }
    },

    /** Lights the pile that a carried card would drop on. @param {string} [pile] */
    aimAt: (pile) => mark({ ...marks, aim: pile }),

    /** Shows all of a covered card, or covers it again. @param {HTMLButtonElement} card @param {boolean} isShown */
    peek(card, isShown) {
      const { code, place } = pieces[card.value];
      card.classList.toggle("peeked", isShown);
      paint(card, code, isShown || !place ? "whole" : place.shows);
    },
  };
}
