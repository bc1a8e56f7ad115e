import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, isWon, move } from "../../games/static/games/rules/play.js";
import { guess } from "../../games/static/games/solver/guess.js";
import { FREECELL } from "./tabs.js";

const KLONDIKE = { name: "klondike", game: "klondike", deckSize: 52, turn: 1 };
const SPIDER = { name: "spider-1", game: "spider", deckSize: 104, suits: "S" };

for (const variant of [FREECELL, KLONDIKE, SPIDER]) {
  test(`guesses alone win some ${variant.name} hands, and never lead back`, () => {
    const ends = [5, 6, 7, 8].map((hand) => {
      let play = deal(variant, hand);
      for (let next = guess(play); next && play.cursor < 300; next = guess(play)) play = move(play, next);
      assert.equal(new Set(play.trail.map((position) => JSON.stringify(position))).size, play.cursor);
      return play;
    });
    assert.ok(ends.filter(isWon).length >= 2);
  });
}
