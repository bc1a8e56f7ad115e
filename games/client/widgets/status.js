// @ts-check
// The line under the cards, and the controls that depend on the play.

import { all, one, setAttribute, setText } from "../board/elements.js";
/** @import { State } from "../state/transitions.js" */
import { control, form, table } from "../dom.js";
import { canRedo, canUndo, isWon, line, score, status } from "../rules/play.js";
import { isUnsent } from "../state/attempt.js";
import { awaitsServer } from "../state/transitions.js";
import { clockTime } from "./words.js";

/** @param {Parts<"words">} parts @param {ParentNode} within @param {State["attempt"]} attempt */
export function nameHand({ words }, within, { play, level }) {
  for (const number of all(within, '[data-live="hand"]')) setText(number, play.hand);
  for (const name of all(within, '[data-live="difficulty"]')) setText(name, words.say(`level-${level}`));
}

/** @param {Parts<"words">} parts @returns {(state: State, before?: State) => void} */
export function statusDrawer({ words }) {
  const stats = Object.fromEntries(
    all(table, ".felt [data-stat], .status [data-stat]").map((one) => [one.dataset.stat, one]),
  );
  const ownFigure = table.querySelector(".own-figure [data-stat]");
  const [token, movesWord, veil] = ['[name="token"]', '[data-live="moves"]', ".veil"].map((name) => one(table, name));
  const [undo, restart, redo, hint] = ["undo", "restart", "redo", "hint"].map(control);

  /** @param {Element | null} element @param {number | null} value */
  function setStat(element, value, text = `${value}`) {
    if (!element) return;
    setAttribute(element, "data-value", value);
    setText(element, text);
  }

  return (state, before) => {
    const { attempt } = state;
    const { play, paused } = attempt;
    const seconds = Math.floor(state.ms / 1000);
    setStat(stats.seconds, seconds, clockTime(seconds));
    setAttribute(table, "aria-busy", state.link === "up" && awaitsServer(state));
    if (attempt === before?.attempt) return;

    if (play.position !== before?.attempt.play.position) setAttribute(table, "data-status", status(play));
    setAttribute(table, "data-hand", play.hand);
    setAttribute(table, "data-play", attempt.signed?.id ?? "");
    setAttribute(table, "data-ms", play.elapsedMs);
    setAttribute(table, "data-can", `${canUndo(play) ? "undo restart" : ""} ${canRedo(play) ? "redo" : ""}`.trim());
    setAttribute(table, "data-helped", play.helped ? "yes" : "");
    table.toggleAttribute("data-unsent", isUnsent(attempt));
    setAttribute(token, "value", attempt.signed?.token ?? "");
    if (play.hand !== before?.attempt.play.hand || attempt.level !== before.attempt.level)
      nameHand({ words }, document, attempt);
    setStat(stats.moves, play.cursor);
    setText(movesWord, words.say("moves", {}, play.cursor));
    setStat(stats.score, score(play).total);
    setStat(stats.stock, play.rules.stockCount(play.position));
    setStat(ownFigure, play.rules.figure(play.position, line(play)));

    form.classList.toggle("paused", paused);
    setAttribute(veil, "hidden", paused ? null : "");
    for (const button of [undo, restart]) setAttribute(button, "aria-disabled", paused || !canUndo(play));
    setAttribute(redo, "aria-disabled", paused || !canRedo(play));
    setAttribute(hint, "aria-disabled", paused || isWon(play));
  };
}
