// @ts-check
// Hints that need no server: the rest of the last one's moves, the winning line behind it, or a guess.

/** @import { Card } from "../rules/cards.js" */
/** @import { Play } from "../rules/play.js" */
/** @import { Move } from "../rules/position.js" */
/** @import { Plural, Words } from "../widgets/words.js" */
/** @import { Guesser } from "./guess.js" */
/** @import { Reasons } from "./reasons.js" */
import { DECK } from "../rules/cards.js";
import { packMove, unpackMoves } from "../rules/packing.js";
import { replay } from "../rules/play.js";
import { COLUMN, isTurn, leadCard, STOCK } from "../rules/position.js";
import { refusalOf } from "../rules/rules.js";
import { createWords } from "../widgets/words.js";
import { onPlan, wins } from "./advice.js";
import { GUESS, openLeg, PEEKS, PROVEN, taskStage, withLeg } from "./hint_log.js";
import { why } from "./reasons.js";
import { unseenIn } from "./sight.js";

/** @typedef {{ move: Move, hints: string, text: string, reason: string, peeks: boolean }} Hint `hints` is the play's new record. */
/** @typedef {{ words: Record<string, string | Plural>, objects: string[] }} Texts From games/text/hints.py. */
/** @typedef {ReturnType<ReturnType<typeof coachWith>>} Coach */

/** A game's `coach.js` exports what this makes. @param {Reasons} reasons @param {Guesser} guess */
export const coachWith = (reasons, guess) => (/** @type {Texts} */ texts, /** @type {Words} */ table) => {
  const { say } = createWords(texts.words, []);
  /** @param {Card} card */
  const object = (card) => texts.objects[card % DECK.length];

  /** @param {Play} play @param {Move} move */
  function describe({ position }, move) {
    if (isTurn(move)) return say(position[STOCK].length ? "take" : "turnOver");
    const [, target] = move;
    const [card, base] = [object(leadCard(position, move)), position[target].at(-1)];
    if (texts.words[`own-${target[0]}`]) return say(`own-${target[0]}`, { object: card, base: object(base ?? 0) });
    if (target[0] === COLUMN)
      return say(base === undefined ? "inGap" : "onCard", { object: card, base: object(base ?? 0) });
    const place = say(`to-${target[0]}`, { number: target.slice(1), card: table.card(base ?? 0) });
    return say("toPlace", { object: card, place });
  }

  /** @param {Play} play @param {string} source @param {Move[]} line @returns {Hint} */
  function told(play, source, line, hints = play.hints) {
    const { kind, card = 0 } = why(play, reasons, unseenIn(play), line);
    const move = describe(play, line[0]);
    const reason = say(kind, { card: table.card(card), object: object(card) });
    const hint = say("hint", { move: move[0].toUpperCase() + move.slice(1), reason });
    return { move: line[0], hints, text: say(source, { hint }) || hint, reason: kind, peeks: source === PEEKS };
  }

  /** What the server would say, while the player keeps to a proven leg. @param {Play} play */
  function known(play) {
    const leg = openLeg(play);
    if (!leg || ![PROVEN, PEEKS].includes(leg.source)) return null;
    const rest = unpackMoves(play.plan).slice(play.cursor - leg.start);
    const isProven = `${rest.slice(0, leg.left.length)}` === `${leg.left}` && wins(play, rest);
    return isProven ? told(play, leg.source, unseenIn(play).length ? leg.left : rest) : null;
  }

  /** @param {Play} play */
  function unaided(play) {
    const [line, leg] = [onPlan(play), openLeg(play)];
    if (!line && leg && !refusalOf(() => replay(play.rules, play.position, leg.left)))
      return told(play, GUESS, leg.left);
    const unseen = unseenIn(play);
    const own = line && !unseen.length ? line : guess(play, unseen);
    if (!line) return own.length ? told(play, GUESS, own, withLeg(play, GUESS, own)) : null;
    const source = unseen.length && own.slice(0, 1).map(packMove)[0] !== packMove(line[0]) ? PEEKS : PROVEN;
    return told(play, source, line, withLeg(play, source, line.slice(0, 1)));
  }

  return { known, unaided, onPlan, task: (/** @type {Play} */ play) => say(taskStage(play)) };
};
