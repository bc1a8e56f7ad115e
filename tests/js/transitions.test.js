import assert from "node:assert/strict";
import { test } from "node:test";
import { coach } from "../../games/client/kinds/freecell/coach.js";
import { isWon, score } from "../../games/client/rules/play.js";
import { changeOf, isUnsent } from "../../games/client/state/attempt.js";
import { confirm, createBrowser, HAND_2_WIN, tokenOf } from "./tabs.js";

const open = (hand) => createBrowser().open(hand);

test("only what the token lacks is sent", () => {
  const tab = open(1).play("tap 6S", "tap 9C");
  confirm(tab);
  assert.equal(isUnsent(tab.state.attempt), false);
  const { kept, moves, cursor, hand } = changeOf(tab.play("undo", "tap 2H").state.attempt);
  assert.deepEqual({ kept, moves, cursor, hand }, { kept: 1, moves: "3b1", cursor: 2, hand: undefined });
});

test("in two clicks, a column's last card takes its run to a card, and goes alone to an empty place", () => {
  const clicked = (from, to) => {
    const tab = open(2).play(...HAND_2_WIN.slice(0, 21));
    tab.dispatch({ type: "choose", pile: from, card: tab.state.attempt.play.position[from].at(-1) });
    tab.dispatch({ type: "choose", pile: to });
    return tab.state.attempt.play.position[to].length;
  };
  assert.deepEqual([clicked("t3", "t8"), clicked("t3", "t2")], [4 + 4, 1]);
});

test("a refusal, and an undo that is redone, leave nothing to send", () => {
  const tab = open(1).play("tap 6S");
  confirm(tab);
  assert.equal(tab.play("tap JD").state.notice.refusal.reason, "NOT_A_RUN");
  assert.equal(isUnsent(tab.play("undo", "redo").state.attempt), false);
});

test("an answer keeps the moves that were made while it travelled", () => {
  const tab = open(1).play("tap 6S");
  const sent = tab.state;
  confirm(tab.play("tap 9C"), sent);
  assert.deepEqual([tab.state.attempt.play.cursor, changeOf(tab.state.attempt).moves], [2, "2b1"]);
});

test("an answer about a hand that has been left is dropped", () => {
  const tab = open(1).play("tap 6S");
  const sent = tab.state;
  tab.play("number 5");
  confirm(tab, sent);
  assert.deepEqual([tab.state.attempt.play.hand, tab.state.attempt.signed], [5, null]);
});

test("where the server differs, its table wins", () => {
  const tab = open(1).play("tap 6S");
  const token = tokenOf(tab.state.attempt);
  confirm(tab.play("tap 9C"), tab.state, { token, problem: "differs", notice: "Put right" });
  assert.deepEqual([tab.state.attempt.play.cursor, tab.state.notice.text], [1, "Put right"]);
  assert.equal(isUnsent(tab.state.attempt), false);
});

test("a token that the site can no longer read is replaced by the whole log", () => {
  const tab = open(1).play("tap 6S");
  confirm(tab);
  confirm(tab.play("tap 9C"), tab.state, { problem: "token" });
  const { token, hand, moves } = changeOf(tab.state.attempt);
  assert.deepEqual([token, hand, moves], ["", 1, "1a12b1"]);
});

test("the clock starts at the first move, and stands while paused, hidden or won", () => {
  const browser = createBrowser();
  const tab = browser.open(2).play("tap JD", HAND_2_WIN[0]);
  for (const type of ["pause", "hide"]) {
    tab.dispatch({ type, on: true });
    browser.time += 60_000;
    tab.dispatch({ type, on: false });
  }
  const { play } = tab.play(...HAND_2_WIN.slice(1), "undo").state.attempt;
  assert.deepEqual([isWon(play), tab.state.ms, score(play).total], [true, 41_000, 520 + 457]);
});

test("splits forget progress that was taken back", () => {
  const tab = open(2).play(...HAND_2_WIN.slice(0, 3));
  assert.equal(tab.state.attempt.splits, "2-0_3-1_4-2");
  assert.equal(tab.play("undo", "undo", "redo").state.attempt.splits, "2-0_3-5");
});

test("a slow hint says that it is on its way, and one that has come is left alone", () => {
  const tab = open(1).play("hint");
  tab.dispatch({ type: "waiting" });
  assert.equal(tab.state.notice.word, "checking");
  confirm(tab, tab.state, { hint: "2a1", notice: "This one" });
  tab.dispatch({ type: "waiting" });
  assert.equal(tab.state.notice.text, "This one");
});

test("a hint that a move has overtaken is not shown", () => {
  const tab = open(1).play("hint");
  const sent = tab.state;
  confirm(tab.play("tap 6S"), sent, { hint: "2a1" });
  assert.equal(tab.state.hint, null);
});

test("with no server, hints follow the line that they have, and a tap follows the hint", () => {
  const plan = open(2).play(...HAND_2_WIN).state.attempt.play.log;
  const tab = open(2);
  const { attempt } = tab.state;
  const { unaided } = coach(
    { words: { onCard: "on", inGap: "in", toPlace: "to" }, objects: [] },
    { say: String, card: String },
  );
  confirm(tab, tab.state, { token: tokenOf({ ...attempt, play: { ...attempt.play, plan } }) });
  for (let moves = 0; moves < 42 && !isWon(tab.state.attempt.play); moves++) {
    tab.play("hint").dispatch({ type: "hinted", hint: unaided(tab.state.attempt.play) });
    const { hint, attempt: now } = tab.state;
    tab.play(`tap ${now.play.labels.name(now.play.position[hint[0]].at(-hint[2]))}`);
  }
  const { play } = tab.state.attempt;
  assert.deepEqual([isWon(play), play.helped, play.hints.split("_").length], [true, true, 43]);
});
