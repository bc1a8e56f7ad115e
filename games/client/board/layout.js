// @ts-check
// Where every card lies, from the position and the size of the felt. Nothing here touches the page.

import { squeeze } from "./crowding.js";

/** @typedef {[x: number, y: number, spread: string, shown: number]} Spot games/kinds/plan.py says what these mean. */
/** @typedef {{ spots: Record<string, Spot>, depth: number }} Plan */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box In pixels. */
/** @typedef {{ width: number, height: number, index: number, isMirrored?: boolean }} Felt `index` is art.css's --index. */
/** @typedef {ReturnType<typeof layOut>} Layout */
/** @typedef {"whole" | "index" | "side" | "blank" | "none"} Shows */
/** @typedef {{ x: number, y: number, height: number, shows: Shows }} Place Within its pile. `height` is what shows of it. */

// These are in widths of a card.
const HEIGHT = 1.45;
const HALF_ROW = 0.8;
const MARGIN = 0.14;
const WIDEST_GAP = 0.3;
const BACK_STRIP = 0.16;
const FAN_STEP = 0.48;
const DEAL_STEP = 0.12;
/** A felt of this shape takes the game's second plan. */
const WIDE = 1.2;
/** A low screen squeezes its long columns rather than have cards smaller than this. */
const COMFORTABLE_PX = 62;
/** A column with so few covered cards is never squeezed. */
const SHORT_DEPTH = 4;
/** On an upright phone, a longer row than this is fanned rather than shrunk. Columns cannot be. */
const PHONE_ACROSS = 7;
const PHONE_PX = 520;
/** Where there is room, a covered card shows this much to a finger. */
const FINGER_PX = 36;

/** How much of a covered card holds its rank and suit, in widths. @param {number} index */
const indexStrip = (index) => 0.04 + 0.39 * index;
/** The greatest x, or y. @param {Plan} plan @param {0 | 1} axis */
const furthest = (plan, axis = 0) => Math.max(...Object.values(plan.spots).map((spot) => spot[axis]));
/** The least gap between two piles. @param {Felt} felt */
const seamOf = ({ width }) => Math.min(10, Math.max(1.5, (width - 240) / 60));

/** @param {Plan} plan @param {Felt} felt */
function cardWidth(plan, felt) {
  const mostAcross = !plan.depth && felt.width < Math.min(felt.height, PHONE_PX) ? PHONE_ACROSS : Infinity;
  const [across, seam] = [Math.min(furthest(plan) / 2 + 1, mostAcross), seamOf(felt)];
  /** @param {number} depth */
  function byHeight(depth) {
    const feet = Object.values(plan.spots).map(
      ([, y, spread]) => y * HALF_ROW + (spread === "column" ? depth * indexStrip(felt.index) : 0),
    );
    return felt.height / (Math.max(...feet) + HEIGHT + 2 * MARGIN);
  }
  const byWidth = (felt.width - 2 * seam) / across - seam;
  const squeezed = Math.min(COMFORTABLE_PX, byHeight(Math.max(SHORT_DEPTH, plan.depth * 0.75)));
  return Math.max(1, Math.min(byWidth, Math.max(byHeight(plan.depth), squeezed)));
}

/** The left hand has the other piles mirrored, while the columns and rows keep their order. @param {Plan} plan @param {string} pile */
function mirroredX(plan, pile) {
  /** @param {string} name */
  const keepsOrder = (name) => /^[tp]\d/.test(name);
  const own = Object.entries(plan.spots).flatMap(([name, [x]]) => (keepsOrder(name) ? x : []));
  const [x] = plan.spots[pile];
  return furthest(plan) - (keepsOrder(pile) ? Math.min(...own) + Math.max(...own) - x : x);
}

/** The size of the cards and the box of each pile, which no move changes. @param {Plan[]} plans @param {Felt} felt */
export function layOut(plans, felt) {
  const plan = (felt.width > felt.height * WIDE && plans[1]) || plans[0];
  const width = cardWidth(plan, felt);
  const [height, steps, margin] = [width * HEIGHT, furthest(plan) / 2, width * MARGIN];
  const seam = seamOf(felt);
  const inner = felt.width - 2 * seam;
  const pitch = Math.min(width * (1 + WIDEST_GAP), inner / (steps + 1), (inner - seam - width) / steps);
  const left = (felt.width - steps * pitch - width) / 2;
  // Cards that never grow down the table lie in its middle.
  const top = plan.depth ? margin : (felt.height - furthest(plan, 1) * HALF_ROW * width - height) / 2;

  const piles = Object.fromEntries(
    Object.entries(plan.spots).map(([pile, [column, row, spread, shown]]) => {
      const x = left + ((felt.isMirrored ? mirroredX(plan, pile) : column) * pitch) / 2;
      // An upright felt has height to spare, and parts its columns from the piles above them.
      const apart = spread === "column" && row && felt.height > felt.width ? margin : 0;
      const y = Math.round(top + apart + row * HALF_ROW * width);
      const isOverlapped = Object.values(plan.spots).some(
        ([a, b]) => b !== row && Math.abs(a - column) < 2 && Math.abs(b - row) < 2,
      );
      const box = { x, y, width, height: spread === "column" ? felt.height - margin - y : height };
      return [pile, { ...box, spread, shown, isOverlapped }];
    }),
  );
  const room = Math.max(...Object.values(piles).map((pile) => pile.height)) - height;
  const whole = width * indexStrip(felt.index);
  const roomy = Math.max(whole * 1.3, Math.min(FINGER_PX, width * 0.86));
  const strips = { whole, up: Math.max(whole, Math.min(roomy, room / plan.depth || 0)), down: width * BACK_STRIP };
  return { width, height, piles, strips, isMirrored: Boolean(felt.isMirrored) };
}

/**
 * @param {Layout} layout
 * @param {string} pile
 * @param {string[]} codes Buried first, such as "down" or "TD".
 * @param hinted The place of a card that must stay readable.
 * @returns {Place[]}
 */
export function placeCards({ width, height, piles, strips, isMirrored }, pile, codes, hinted = -1) {
  const { spread, shown } = piles[pile];
  const last = codes.length - 1;
  if (spread === "column") {
    const heights = squeeze(codes, strips, piles[pile].height - height, hinted);
    let y = 0;
    return codes.map((code, at) => {
      const strip = heights[at] ?? height;
      const isBlank = code !== "down" && strip < strips.whole * 0.49;
      y += heights[at - 1] ?? 0;
      return { x: 0, y, height: strip, shows: at === last ? "whole" : isBlank ? "blank" : "index" };
    });
  }
  return codes.map((code, at) => {
    const fanned = Math.min(shown, codes.length) - 1;
    // Mirrored, a fan's top card lies by the stock, so that the others' ranks still show.
    const fanStep = Math.max(0, fanned - last + at) - (isMirrored ? fanned : 0);
    const dealStep = Math.floor(at / shown) * (isMirrored ? -1 : 1);
    const steps = spread === "fan" ? fanStep * FAN_STEP : spread === "deals" ? dealStep * DEAL_STEP : 0;
    // Drawing every back in a stock would only slow a phone down.
    const isBuried = code === "down" && last - at >= Math.max(shown, 3) && (shown === 1 || (at + 1) % shown > 0);
    const isCovered = spread === "fan" && shown > 1 && at < last;
    return { x: steps * width, y: 0, height, shows: isBuried ? "none" : isCovered ? "side" : "whole" };
  });
}
