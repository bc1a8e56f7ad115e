// @ts-check
// The figures under the table, and the controls that depend on the play.

import { one, setAttribute, setText } from "../board/elements.js";
/** @import { State } from "../state/transitions.js" */
import { control, form, table } from "../dom.js";
import { canRedo, canUndo, isWon, score, status } from "../rules/play.js";
import { isUnsent } from "../state/attempt.js";
import { awaitsServer } from "../state/transitions.js";
import { clockTime } from "./words.js";

/** @param {Parts<"words">} parts @returns {(state: State, before?: State) => void} */
export function statusDrawer({ words }) {
  /** @param {string} name @param {number | null} value */
  function setStat(name, value, text = `${value}`) {
    const element = table.querySelector(`.status [data-stat="${name}"]`);
    if (!element) return;
    setAttribute(element, "data-value", value);
    setText(element, text);
  }

  return (state, before) => {
    const { attempt } = state;
    const { play, paused } = attempt;
    const seconds = Math.floor(state.ms / 1000);
    setStat("seconds", seconds, clockTime(seconds));
    setAttribute(table, "aria-busy", state.link === "up" && awaitsServer(state));
    if (attempt === before?.attempt) return;

    if (play.position !== before?.attempt.play.position) setAttribute(table, "data-status", status(play));
    setAttribute(table, "data-hand", play.hand);
    setAttribute(table, "data-play", attempt.signed?.id ?? "");
    setAttribute(table, "data-ms", play.elapsedMs);
    setAttribute(table, "data-can", `${canUndo(play) ? "undo restart" : ""} ${canRedo(play) ? "redo" : ""}`.trim());
    setAttribute(table, "data-helped", play.helped ? "yes" : "");
    table.toggleAttribute("data-unsent", isUnsent(attempt));
    setAttribute(one(table, '[name="token"]'), "value", attempt.signed?.token ?? "");
    setText(one(table, '[data-live="hand"]'), play.hand);
    setText(one(table, '[data-live="difficulty"] span'), words.say(`level-${attempt.level}`));
    setStat("moves", play.cursor);
    setStat("score", score(play).total);
    setStat("cards-per-move", play.rules.cardsPerMove(play.position));
    setStat("stock", play.rules.stockCount(play.position));

    form.classList.toggle("paused", paused);
    one(form, ".veil").hidden = !paused;
    const usable = Object.entries({
      undo: canUndo(play),
      restart: canUndo(play),
      redo: canRedo(play),
      hint: !isWon(play),
    });
    for (const [action, isUsable] of usable) setAttribute(control(action), "aria-disabled", paused || !isUsable);
  };
}
