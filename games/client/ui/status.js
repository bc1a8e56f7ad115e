// @ts-check
// The figures under the table, and the controls that depend on the play.

/** @import { State } from "../state/transitions.js" */
/** @import { Page } from "./page.js" */
import { one, setAttribute, setText } from "../board/elements.js";
import { canRedo, canUndo, isWon, score, status } from "../rules/play.js";
import { STOCK } from "../rules/position.js";
import { isUnsent } from "../state/game.js";
import { awaitsServer } from "../state/transitions.js";
import { clockTime } from "./words.js";

const SPIDER_COLUMNS = 10;

/** @param {Page} page @returns {(state: State, before?: State) => void} */
export function statusDrawer({ form, table, words, control }) {
  /** @param {string} name @param {number | null} value */
  function setStat(name, value, text = `${value}`) {
    const element = table.querySelector(`.status [data-stat="${name}"]`);
    if (!element) return;
    setAttribute(element, "data-value", value);
    setText(element, text);
  }

  return (state, before) => {
    const { game } = state;
    const { play, paused } = game;
    const seconds = Math.floor(state.ms / 1000);
    setStat("seconds", seconds, clockTime(seconds));
    setAttribute(table, "aria-busy", state.link === "up" && awaitsServer(state));
    if (game === before?.game) return;

    if (play.position !== before?.game.play.position) setAttribute(table, "data-status", status(play));
    setAttribute(table, "data-hand", play.hand);
    setAttribute(table, "data-play", game.signed?.id ?? "");
    setAttribute(table, "data-ms", play.elapsedMs);
    setAttribute(table, "data-can", `${canUndo(play) ? "undo restart" : ""} ${canRedo(play) ? "redo" : ""}`.trim());
    setAttribute(table, "data-helped", play.helped ? "yes" : "");
    table.toggleAttribute("data-unsent", isUnsent(game));
    setAttribute(one(table, '[name="token"]'), "value", game.signed?.token ?? "");
    setText(one(table, '[data-live="hand"]'), play.hand);
    setText(one(table, '[data-live="difficulty"] span'), words.say(`level-${game.level}`));
    setStat("moves", play.cursor);
    setStat("score", score(play).total);
    setStat("cards-per-move", play.rules.cardsPerMove(play.position));
    const stock = play.position[STOCK]?.length ?? 0;
    setStat("stock", play.variant.game === "spider" ? stock / SPIDER_COLUMNS : stock);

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
