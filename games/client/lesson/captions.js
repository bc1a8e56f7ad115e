// @ts-check
// What a lesson says: the caption in the messages' place, and the strip above the table.

import { all, one, setAttribute, setText } from "../board/elements.js";
/** @import { State } from "../state/transitions.js" */
/** @import { Leader } from "./leading.js" */
import { banner, speak, table } from "../dom.js";
import { isTurn } from "../rules/position.js";

const BLINK = { duration: 300, iterations: 2 };

/** @param {Parts<"store" | "preferences">} parts @param {Leader} leader @param {HTMLElement} strip */
export function bindCaptions({ store, preferences }, leader, strip) {
  // The list under the table has a caption for each step, and then the one that lets go.
  const captions = all(document, "[data-caption]");
  const [caption, strayed, resumed] = ["lesson", "strayed", "resumed"].map(banner);
  let shown = -1;

  /** @param {State} state @param {boolean} isOpening */
  function draw({ attempt: { play }, step }, isOpening) {
    const [followed, due] = [leader.followed(play), leader.dueMove(play)];
    const done = leader.stepsIn(followed);
    const isOver = followed === leader.moves.length;
    const isOnLine = followed === play.cursor;
    setAttribute(strip, "data-stage", due ? (isTurn(due) ? "stock" : "card") : isOver ? "free" : "strayed");
    setText(one(strip, "[data-step]"), done + 1);
    table.toggleAttribute("data-led", Boolean(due));
    resumed.hidden = !isOver || !isOpening;
    caption.hidden = !isOnLine || !resumed.hidden;
    strayed.hidden = isOnLine || isOver;
    setAttribute(one(strayed, "button"), "value", `rewind ${followed}`);

    const isAsked = due && step.verb === "hint";
    if (isOnLine && (shown !== followed || isAsked)) {
      speak(`${captions[done].textContent}`, one(caption, "span"));
      const move = captions[done].dataset.caption ?? "";
      setText(one(caption, ".unseen"), move && `${caption.dataset.spoken}`.replace("MOVE", move));
    }
    shown = isOnLine ? followed : -1;
    // The card is lit already, so Hint can only draw the eye to it.
    for (const face of isAsked ? all(table, '[data-lit="from"] > .face, [data-hint="from"] > .card > .face') : [])
      face.animate({ filter: ["none", "brightness(.7)", "none"] }, BLINK);
  }

  // Whoever has found the lesson needs no offer of it.
  banner("welcome").hidden = true;
  preferences.set(`knows-moves.${strip.dataset.lesson}`, "yes");
  // Whoever pressed Continue is not offered a fresh start under the same finger.
  draw(store.state, location.hash !== "#on");
  store.subscribe((state, before) => state.step !== before.step && draw(state, false));
}
