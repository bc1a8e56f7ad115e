// @ts-check
// What a screen reader is told. Hints and refusals are in the notice, which is a live region of its own.

import { labelOf } from "../board/elements.js";
/** @import { Card, Cards } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { State } from "../state/transitions.js" */
import { speak } from "../dom.js";
import { DOWN, isDown, top } from "../rules/cards.js";
import { optionsFor } from "../rules/input.js";
import { isWon } from "../rules/play.js";
import { asItLies, FOUNDATION, find, STOCK, WASTE } from "../rules/position.js";

/** @typedef {Parts<"store" | "board" | "words">} Speaker */

// More than this many is not brief.
const MOST_NAMED = 4;

/** @param {Parts<"words">} parts @param {Cards} cards */
const namesOf = ({ words }, cards) => cards.map(words.card).join(", ");

/** @param {Speaker} parts @param {string} name */
export function describePile(parts, name) {
  const { position, rules } = parts.store.state.attempt.play;
  const [cards, pile] = [position[name], labelOf(parts.board.piles[name])];
  if (!cards.length) return parts.words.say("empty", { pile });
  const number = cards.filter(isDown).length;
  const inView = name === WASTE ? rules.wasteInView : name[0] === FOUNDATION ? 1 : cards.length;
  const said = [number && parts.words.say("down", { number }), namesOf(parts, cards.slice(number).slice(-inView))];
  return `${pile}: ${said.filter(Boolean).join(", ")}.`;
}

/** @param {Speaker} parts @param {Position} before @param {Position} after @param {boolean} isUndo */
function describeChanges(parts, before, after, isUndo) {
  const { say, card: nameOf } = parts.words;
  /** @type {Record<string, Card[]>} */
  const found = { drawn: [], home: [], turned: [] };
  const moves = [];
  for (const [pile, cards] of Object.entries(after)) {
    /** @type {Card[]} */
    const run = [];
    for (const card of cards.filter((one) => !isDown(one) && !before[pile].includes(one))) {
      const [source] = find(before, asItLies(before, card % DOWN));
      if (source === pile) found.turned.push(card);
      else if (pile[0] === FOUNDATION) found.home.push(card);
      else (source === STOCK && !isUndo ? found.drawn : run).push(card);
    }
    if (run.length)
      moves.push(
        say(run.length > 1 ? "run" : "moved", { card: nameOf(run[0]), pile: labelOf(parts.board.piles[pile]) }),
      );
  }
  const rest = Object.entries(found)
    .filter(([, cards]) => cards.length)
    .map(([key, cards]) =>
      key === "home" && cards.length > MOST_NAMED
        ? say("manyHome", { number: cards.length })
        : say(key, { cards: namesOf(parts, cards) }),
    );
  return [
    ...moves.slice(0, MOST_NAMED),
    ...(after[STOCK]?.length > before[STOCK]?.length ? [say("stock")] : []),
    ...rest,
  ];
}

/** @param {Speaker} parts @param {State} state @param {State} before */
function announcement(parts, { step: { verb }, held, attempt: { play } }, before) {
  const { say, card: nameOf } = parts.words;
  if (verb === "deal back") return say("takenBack");
  if (verb.startsWith("deal")) return say("dealt", { number: play.hand });
  if (verb === "putBack") return say("dropped");
  if (held) {
    const piles =
      held.card === undefined
        ? []
        : optionsFor(play, held.card).map(([, target]) => labelOf(parts.board.piles[target]));
    const picked = say("picked", { card: nameOf(held.card ?? top(play.position[held.pile])) });
    return piles.length ? `${picked} ${say("targets", { piles: piles.join(", ") })}` : picked;
  }
  if (!verb || play.position === before.attempt.play.position) return "";
  if (isWon(play)) return say("won");
  if (verb === "restart" || verb === "rewind") return say(verb === "rewind" ? "undo" : verb);
  const changes = describeChanges(parts, before.attempt.play.position, play.position, verb === "undo");
  return [...(verb === "undo" ? [say("undo")] : []), ...changes].join(" ");
}

/** @param {Speaker} parts */
export function bindSpeech(parts) {
  parts.store.subscribe((state, before) => {
    const text = state.step !== before.step && announcement(parts, state, before);
    if (text) speak(text);
  });
}
