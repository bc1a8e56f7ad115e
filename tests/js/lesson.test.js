import assert from "node:assert/strict";
import { test } from "node:test";
import { createLeader } from "../../games/client/lesson/leading.js";
import { createBrowser } from "./tabs.js";

// Hand 1: the Six of spades to the first cell, and then the Nine of clubs to the second.
const SCRIPT = { line: "1a12b1", ending: "" };
const lessonIn = (browser) => browser.open(1, { lesson: createLeader(SCRIPT), slot: "lesson-freecell-1" });
const logOf = ({ state }) => state.attempt.play.log.slice(0, 3 * state.attempt.play.cursor);

test("the due move is lit until the last, and again after an undo", () => {
  const tab = lessonIn(createBrowser());
  assert.deepEqual(tab.state.hint, ["t1", "c1", 1]);
  assert.equal(tab.play("tap 6S", "tap 9C").state.hint, null);
  assert.deepEqual(tab.play("undo").state.hint, ["t2", "c2", 1]);
});

test("a refused move leaves the step lit, and another legal one puts it out", () => {
  const tab = lessonIn(createBrowser()).play("move 6S t2");
  assert.ok(tab.state.notice.refusal);
  assert.deepEqual(tab.state.hint, ["t1", "c1", 1]);
  assert.equal(tab.play("move 9C c1").state.hint, null);
});

test("any free cell will do for the one that is lit", () => {
  assert.equal(logOf(lessonIn(createBrowser()).play("move 6S c4")), "1a1");
});

test("one click is enough for a player who has chosen two", () => {
  const tab = lessonIn(createBrowser());
  tab.dispatch({ type: "choose", pile: "t1", card: tab.state.attempt.play.position.t1.at(-1) });
  assert.equal(logOf(tab), "1a1");
});

test("a lesson is helped, and leaves the saved game alone", () => {
  const browser = createBrowser();
  browser.open(2).play("move 5S c1");
  const saved = browser.local["solitaire.freecell"];
  assert.equal(JSON.parse(saved).cursor, 1);
  const tab = lessonIn(browser).play("tap 6S");
  assert.equal(tab.state.attempt.play.helped, true);
  assert.deepEqual([browser.endings(), browser.local["solitaire.freecell"]], [[], saved]);
});

test("a leap is made for the learner, and Undo and Redo cross it at once", () => {
  const lesson = createLeader({ line: "1a12b13c14d1", leap: "2b13c1", ending: "" });
  const tab = createBrowser().open(1, { lesson, slot: "lesson-freecell-1" });
  assert.equal(logOf(tab.play("tap 6S")), "1a12b13c1");
  assert.equal(logOf(tab.play("tap 6H", "undo", "undo")), "");
  assert.equal(logOf(tab.play("redo", "redo")), "1a12b13c14d1");
  assert.deepEqual([0, 3, 4].map(lesson.stepsIn), [0, 1, 2]);
});
