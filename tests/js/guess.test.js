import assert from "node:assert/strict";
import { test } from "node:test";
import "../../games/client/kinds/klondike/index.js";
import "../../games/client/kinds/spider/index.js";
import { deal, isWon, move } from "../../games/client/rules/play.js";
import { TURN, WASTE } from "../../games/client/rules/position.js";
import { guess } from "../../games/client/solver/guess.js";
import { FREECELL } from "./tabs.js";

const KLONDIKE = { name: "klondike", game: "klondike", deckSize: 52, turn: 1 };
const SPIDER = { name: "spider-1", game: "spider", deckSize: 104, suits: "S" };

for (const turn of [1, 3]) {
  test(`a stock of turn ${turn} that has gone round unplayed is turned again, to a card that can be played`, () => {
    let play = deal({ ...KLONDIKE, turn }, 12);
    for (let turns = 0; turns <= 24 / turn; turns++) play = move(play, TURN);
    for (let turns = 0; turns < 24 / turn; turns++) {
      assert.ok(guess(play));
      play = move(play, TURN);
    }
    const sources = [];
    for (let next = guess(play); next && sources.length < 60; next = guess(play)) {
      sources.push(next[0]);
      play = move(play, next);
    }
    assert.ok(sources.includes(WASTE));
  });
}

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
