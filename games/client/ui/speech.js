// @ts-check
// What a screen reader is told. Hints and refusals are in the notice, which is a live region of its own.

/** @import { Card, Cards } from "../rules/cards.js" */
/** @import { Position } from "../rules/position.js" */
/** @import { State } from "../state/transitions.js" */
/** @import { Page } from "./page.js" */
import { labelOf } from "../board/elements.js";
import { DOWN, isDown, top } from "../rules/cards.js";
import { optionsFor } from "../rules/input.js";
import { isWon } from "../rules/play.js";
import { asItLies, FOUNDATION, find, STOCK, WASTE } from "../rules/position.js";

// More than this many is not brief.
const MOST_NAMED = 4;

/** @param {Page} page @param {Cards} cards */
const namesOf = ({ words }, cards) => cards.map(words.card).join(", ");

/** @param {Page} page @param {string} name */
export function describePile(page, name) {
  const { position, variant } = page.store.state.game.play;
  const [cards, pile] = [position[name], labelOf(page.board.piles[name])];
  if (!cards.length) return page.words.say("empty", { pile });
  const number = cards.filter(isDown).length;
  const inView = name === WASTE ? (variant.turn ?? 1) : name[0] === FOUNDATION ? 1 : cards.length;
  const parts = [number && page.words.say("down", { number }), namesOf(page, cards.slice(number).slice(-inView))];
  return `${pile}: ${parts.filter(Boolean).join(", ")}.`;
}

/** @param {Page} page @param {Position} before @param {Position} after @param {boolean} isUndo */
function describeChanges(page, before, after, isUndo) {
  const { say, card: nameOf } = page.words;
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
        say(run.length > 1 ? "run" : "moved", { card: nameOf(run[0]), pile: labelOf(page.board.piles[pile]) }),
      );
  }
  const rest = Object.entries(found)
    .filter(([, cards]) => cards.length)
    .map(([key, cards]) =>
      key === "home" && cards.length > MOST_NAMED
        ? say("manyHome", { number: cards.length })
        : say(key, { cards: namesOf(page, cards) }),
    );
  return [
    ...moves.slice(0, MOST_NAMED),
    ...(after[STOCK]?.length > before[STOCK]?.length ? [say("stock")] : []),
    ...rest,
  ];
}

/** @param {Page} page @param {State} state @param {State} before */
function announcement(page, { step: { verb }, held, game: { play } }, before) {
  const { say, card: nameOf } = page.words;
  if (verb === "deal back") return say("takenBack");
  if (verb.startsWith("deal")) return say("dealt", { number: play.hand });
  if (verb === "putBack") return say("dropped");
  if (held) {
    const piles =
      held.card === undefined ? [] : optionsFor(play, held.card).map(([, target]) => labelOf(page.board.piles[target]));
    const picked = say("picked", { card: nameOf(held.card ?? top(play.position[held.pile])) });
    return piles.length ? `${picked} ${say("targets", { piles: piles.join(", ") })}` : picked;
  }
  if (!verb || play.position === before.game.play.position) return "";
  if (isWon(play)) return say("won");
  if (verb === "restart" || verb === "rewind") return say(verb);
  const changes = describeChanges(page, before.game.play.position, play.position, verb === "undo");
  return [...(verb === "undo" ? [say("undo")] : []), ...changes].join(" ");
}

/** @param {Page} page */
export function bindSpeech(page) {
  page.store.subscribe((state, before) => {
    const text = state.step !== before.step && announcement(page, state, before);
    if (text) page.speak(text);
  });
}
