import assert from "node:assert/strict";
import { test } from "node:test";
import { todaysUrl, withOpened } from "../../games/client/app/dailies.js";

const TODAY = "/uk/daily/2026-07-10/";

test("every variant but FreeCell is named in its day's URL", () => {
  assert.equal(todaysUrl("freecell", TODAY), TODAY);
  assert.equal(todaysUrl("spider-2", TODAY), "/uk/spider-2/daily/2026-07-10/");
});

test("only the three that were opened last are fetched", () => {
  const opened = ["freecell", "klondike", "spider-1", "freecell", "freecell", "spider-4"];
  assert.deepEqual(opened.reduce(withOpened, []), ["spider-4", "freecell", "spider-1"]);
});
