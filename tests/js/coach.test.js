import assert from "node:assert/strict";
import { test } from "node:test";
import { coach as freecell } from "../../games/client/kinds/freecell/coach.js";
import { coach as klondike } from "../../games/client/kinds/klondike/coach.js";
import "../../games/client/kinds/klondike/index.js";
import { coach as spider } from "../../games/client/kinds/spider/coach.js";
import "../../games/client/kinds/spider/index.js";
import { isDown } from "../../games/client/rules/cards.js";
import { deal, isWon, move } from "../../games/client/rules/play.js";
import { TURN, WASTE } from "../../games/client/rules/position.js";
import { FREECELL } from "./tabs.js";

const KLONDIKE = { name: "klondike", game: "klondike", deckSize: 52, turn: 1 };
const SPIDER = { name: "spider-1", game: "spider", deckSize: 104, suits: "S" };
const TEXTS = {
  words: { onCard: "on", inGap: "in", toPlace: "to", take: "take", turnOver: "turn", found: "yes", notFound: "no" },
  objects: [],
};

const coachOf = ({ variant }) => ({ freecell, klondike, spider })[variant.game](TEXTS, { say: String, card: String });

function followed(start, most) {
  let play = start;
  for (let hint; play.cursor < most && !isWon(play); play = move({ ...play, hints: hint.hints }, hint.move)) {
    hint = coachOf(play).unaided(play);
    if (!hint) break;
  }
  return play;
}

for (const turn of [1, 3]) {
  test(`a stock of turn ${turn} that has gone round unplayed is turned again, to a card that can be played`, () => {
    let play = deal({ ...KLONDIKE, turn }, 12);
    for (let turns = 0; turns <= 24 / turn; turns++) play = move(play, TURN);
    assert.ok(followed(play, 90).log.includes(WASTE[0]));
  });
}

for (const variant of [FREECELL, KLONDIKE, SPIDER]) {
  test(`guesses alone win some ${variant.name} hands, and come to an end`, () => {
    const ends = [3, 4, 5, 8].map((hand) => followed(deal(variant, hand), 400));
    assert.ok(ends.every((play) => play.cursor < 400));
    assert.ok(ends.filter(isWon).length >= 2);
  });
}

for (const variant of [KLONDIKE, SPIDER]) {
  test(`a guess in ${variant.name} is the same however the unseen cards lie`, () => {
    for (let hand = 1; hand < 30; hand++) {
      const play = deal(variant, hand);
      const unseen = Object.values(play.position).flat().filter(isDown);
      const piles = Object.entries(play.position).map(([pile, cards]) => [
        pile,
        cards.map((card) => (isDown(card) ? unseen.pop() : card)),
      ]);
      const { unaided } = coachOf(play);
      assert.deepEqual(unaided({ ...play, position: Object.fromEntries(piles) }), unaided(play));
    }
  });
}

test("an answer to a moment is right only if it is listed, and is no answer if a hint gave it", () => {
  const play = { ...deal(FREECELL, 1), hints: "0-t1a11b1_" };
  const { task } = coachOf(play);
  const right = move(play, ["t1", "c2", 1]);
  const said = [right, move(play, ["t2", "c1", 1]), { ...right, hints: `${play.hints}0-w1b1_` }].map(task);
  assert.deepEqual(said, ["yes", "no", ""]);
});
