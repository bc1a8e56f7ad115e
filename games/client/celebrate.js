// @ts-check
// A win: the cards leap off their piles, bounce along the foot of the table, and leave a trail.

/** @import { Board } from "./board/board.js" */
/** @import { Box } from "./board/layout.js" */
import { faceOf, one } from "./board/elements.js";

/** @typedef {{ card: HTMLElement, box: Box, x: number, y: number, across: number, down: number }} Leap `x` and `y` are from its pile, and the rest are its speeds. */

const STEP_MS = 1000 / 60;
const STEPS_BETWEEN_CARDS = 11;
const BOUNCE = 0.72;
/** In widths of a card for each step. */
const GRAVITY = 0.014;

/** @param {number} low @param {number} high */
const between = (low, high) => low + Math.random() * (high - low);

/** The top card of each pile in turn. An unused stock stays, since most of it is not drawn. @param {Board} board */
function inLeapingOrder(board) {
  const piles = Object.keys(board.piles).map((pile) => board.cardsOf(pile).reverse());
  const depths = piles.flatMap((cards) => cards.map((card, depth) => ({ card, depth })));
  const faceUp = depths.filter(({ card }) => card.dataset.card !== "down");
  return faceUp.sort((a, b) => a.depth - b.depth).map(({ card }) => card);
}

/** Only the edges of a trail's cards show, so it is drawn in blank ones. @param {CanvasRenderingContext2D} pen @param {Leap} leap */
function stamp(pen, { box, x, y }) {
  const round = box.width * 0.08;
  const [left, top] = [box.x + x + round, box.y + y + round];
  for (const [colour, rim] of /** @type {const} */ ([
    ["#5c6660", 1.5],
    ["#fffdf8", 0],
  ])) {
    Object.assign(pen, { strokeStyle: colour, fillStyle: colour, lineJoin: "round", lineWidth: 2 * round + rim });
    pen.strokeRect(left, top, box.width - 2 * round, box.height - 2 * round);
  }
  pen.fillRect(left, top, box.width - 2 * round, box.height - 2 * round);
}

/** @param {CanvasRenderingContext2D} pen @param {number} width @param {number} height */
function fade(pen, width, height) {
  Object.assign(pen, { globalCompositeOperation: "destination-out", fillStyle: "#00000007" });
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "source-over";
}

/** @param {HTMLElement} table @param {Board} board @returns {() => void} Ends it early. */
export function celebrate(table, board) {
  const { clientWidth: width, clientHeight: height } = one(table, ".felt");
  const density = Math.min(devicePixelRatio, 2);
  const canvas = Object.assign(document.createElement("canvas"), { className: "celebration" });
  Object.assign(canvas, { width: width * density, height: height * density });
  one(table, ".board").append(canvas);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(density, density);

  const cards = inLeapingOrder(board);
  /** @type {Leap[]} */
  let leaps = [];
  let [steps, start] = [0, performance.now()];

  function step() {
    const card = steps % STEPS_BETWEEN_CARDS ? undefined : cards[steps / STEPS_BETWEEN_CARDS];
    if (card) {
      const box = board.cardBox(card);
      const side = Math.random() < (box.x + box.width / 2) / width ? -1 : 1;
      // From a pile at the foot of the table, a card has to be thrown up or it would only slide.
      const rise = Math.max(between(0, 0.35) * box.width, box.y - between(0.1, 0.4) * height);
      card.classList.add("leaping");
      leaps.push({
        card,
        box,
        x: 0,
        y: 0,
        across: (side * width) / between(90, 200),
        down: -Math.sqrt(2 * GRAVITY * box.width * rise),
      });
    }
    for (const leap of leaps) {
      const floor = height - leap.box.height - leap.box.y;
      stamp(pen, leap);
      leap.down += GRAVITY * leap.box.width;
      leap.x += leap.across;
      leap.y = Math.min(leap.y + leap.down, floor);
      if (leap.y === floor) leap.down *= -BOUNCE;
    }
    steps++;
  }

  /** @param {number} now */
  function frame(now) {
    if (!canvas.isConnected) return;
    // A tab that was hidden does not catch up.
    start = Math.max(start, now - (steps + 6) * STEP_MS);
    fade(pen, width, height);
    while (steps * STEP_MS < now - start) step();
    for (const { card, x, y } of leaps) faceOf(card).style.transform = `translate(${x}px, ${y}px)`;
    const gone = leaps.filter(({ box, x }) => box.x + x < -box.width || box.x + x > width);
    for (const { card } of gone) card.classList.replace("leaping", "gone");
    leaps = leaps.filter((leap) => !gone.includes(leap));
    if (leaps.length || steps < cards.length * STEPS_BETWEEN_CARDS) requestAnimationFrame(frame);
    else end();
  }

  function end() {
    removeEventListener("resize", end);
    canvas.remove();
    for (const card of cards.slice(0, steps / STEPS_BETWEEN_CARDS + 1)) {
      card.classList.remove("leaping", "gone");
      faceOf(card).style.transform = "";
    }
  }

  requestAnimationFrame(frame);
  addEventListener("resize", end);
  return end;
}
