import assert from "node:assert/strict";
import { test } from "node:test";
import { todaysUrls, withDaily } from "../../games/client/app/dailies.js";

const TODAY = "/uk/daily/2026-07-10/";

test("nothing is fetched for a browser that has opened no hand of the day", () => {
  assert.deepEqual(todaysUrls("", TODAY), []);
});

test("an older page's mark means FreeCell, and outlasts another game's", () => {
  assert.deepEqual(todaysUrls("yes", TODAY), [TODAY]);
  assert.deepEqual(todaysUrls(withDaily("yes", "spider-2"), TODAY), ["/uk/spider-2/daily/2026-07-10/", TODAY]);
});

test("only the three that were opened last are fetched", () => {
  const opened = ["freecell", "klondike", "spider-1", "freecell", "freecell", "spider-4"];
  assert.equal(opened.reduce(withDaily, ""), "spider-4 freecell spider-1");
});
