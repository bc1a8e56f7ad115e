import assert from "node:assert/strict";
import { test } from "node:test";
import "../../games/client/kinds/klondike/index.js";
import { optionsFor } from "../../games/client/rules/input.js";
import { deal, move } from "../../games/client/rules/play.js";
import { TURN } from "../../games/client/rules/position.js";
import { dealtAttempt } from "../../games/client/state/attempt.js";
import { initial, reduce } from "../../games/client/state/transitions.js";

const KLONDIKE = { name: "klondike", game: "klondike", deckSize: 52, turn: 1, lostHands: [] };
const MOMENT = { tick: 0, now: 0, stamp: "stamp", secret: "0".repeat(32), autoplay: true };

test("while the hint is to draw, a tap on the waste plays its card", () => {
  let play = move(deal(KLONDIKE, 1), TURN);
  while (!optionsFor(play, play.position.waste.at(-1)).length) play = move(play, TURN);
  const card = play.position.waste.at(-1);
  const hinted = initial(dealtAttempt(play, MOMENT), { hint: TURN });

  const tapped = reduce(hinted, { type: "input", text: `tap ${play.labels.name(card)}` }, MOMENT).attempt.play;
  assert.deepEqual([tapped.position.stock, tapped.position.waste.includes(card)], [play.position.stock, false]);
  assert.equal(reduce(hinted, { type: "choose", pile: "waste", card }, MOMENT).held.card, card);
});
