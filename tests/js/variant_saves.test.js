import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../games/client/rules/play.js";
import { dealtAttempt } from "../../games/client/state/attempt.js";
import { createBrowser, FREECELL, HAND_2_WIN } from "./tabs.js";

const TWO_CELLS = { ...FREECELL, name: "freecell-2", cells: 2 };

test("each variant has its own save", () => {
  const browser = createBrowser();
  const moment = { tick: 0, now: 0, stamp: "stamp", secret: "e".repeat(32), autoplay: true };
  const openOther = (hand) =>
    browser.open(hand, { variant: TWO_CELLS, offered: dealtAttempt(deal(TWO_CELLS, hand || 9), moment) });
  browser.open(1).play("tap 6S");
  openOther(2).play(...HAND_2_WIN.slice(0, 2));
  const resumed = [browser.open(), openOther(0)].map(({ state }) => state.attempt.play);
  assert.deepEqual(
    resumed.map(({ hand, cursor }) => `${hand} at ${cursor}`),
    ["1 at 1", "2 at 2"],
  );
  assert.deepEqual(browser.endings(), []);
});
