import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { isUnsent } from "../../games/client/state/attempt.js";
import { createOutbox } from "../../games/client/state/outbox.js";
import { createStorage } from "../../games/client/state/storage.js";
import { bindSync } from "../../games/client/state/sync.js";
import { answerTo, createBrowser, fakeStorage, settle } from "./tabs.js";

const DAY_MS = 24 * 3600 * 1000;
let timers;

beforeEach(() => {
  timers = new Set();
  mock.method(globalThis, "setTimeout", (run, ms) => [...timers.add({ run, ms })].at(-1));
  mock.method(globalThis, "clearTimeout", (timer) => void timers.delete(timer));
});
afterEach(() => mock.restoreAll());

/** Lets the next timer fire, and gives its length. */
async function wait() {
  await settle();
  const [timer] = timers;
  timers.delete(timer);
  timer.run();
  await settle();
  return timer.ms;
}

function connected() {
  const tab = createBrowser().open(1);
  const requests = [];
  const post = (form) =>
    new Promise((resolve) => {
      const answer = answerTo(tab.state);
      requests.push({ form, answer: () => resolve(answer), fail: () => resolve(null) });
    });
  return { tab, requests, retry: bindSync(tab, post, settle) };
}

test("one request travels at a time, and the next carries all that waited", async () => {
  const { tab, requests } = connected();
  tab.play("tap 6S");
  await settle();
  tab.play("tap 9C", "tap 2H", "undo");
  await settle();
  assert.equal(requests.length, 1);
  requests[0].answer();
  await settle();
  requests[1].answer();
  await settle();
  assert.deepEqual([requests.length, requests[1].form.moves, isUnsent(tab.state.attempt)], [2, "2b13c1", false]);
});

test("failures are retried ever more slowly, and the second shows the mark", async () => {
  const { requests, tab, retry } = connected();
  await settle();
  const seen = [];
  for (let tries = 0; tries < 3; tries++) {
    requests.at(-1).fail();
    await settle();
    seen.push(tab.state.link, await wait());
  }
  assert.deepEqual(seen, ["up", 300, "down", 1000, "down", 2000]);
  requests.at(-1).fail();
  await settle();
  retry();
  await settle();
  requests.at(-1).answer();
  await settle();
  assert.deepEqual([tab.state.link, requests.length], ["up", 5]);
});

test("a request that hangs shows the mark, and its answer still counts", async () => {
  const { requests, tab } = connected();
  assert.deepEqual([await wait(), tab.state.link], [4000, "down"]);
  requests[0].answer();
  await settle();
  assert.deepEqual([tab.state.link, isUnsent(tab.state.attempt)], ["up", false]);
});

function outboxOver(local, statusFor, now = 0) {
  const posted = [];
  const post = async (_, form) => {
    posted.push(form.get("hand") ?? form.getAll("do").join());
    const answer = await statusFor(posted.at(-1), posted.length);
    return answer.status ? answer : { status: answer };
  };
  const storage = createStorage(() => local);
  return { posted, outbox: createOutbox(storage, post, () => now) };
}

function waiting(...hands) {
  const local = fakeStorage();
  for (const hand of hands) local[`solitaire.finished.${1000 - hand}`] = JSON.stringify(entry(hand));
  return local;
}

const entry = (hand, won = true) => ({ version: 2, variant: "freecell", at: hand, won, form: { hand } });

test("any number of games go in the order of play, those of version 1 first", async () => {
  const hands = Array.from({ length: 300 }, (_, index) => index + 1);
  const local = waiting(...[...hands].reverse());
  local["solitaire.finished.a"] = JSON.stringify({ version: 1, variant: "x", token: "t", queue: ["undo"], at: 999 });
  local["solitaire.finished.b"] = "{";
  const { outbox, posted } = outboxOver(local, () => 204);
  await outbox.deliver();
  assert.deepEqual([posted, outbox.waiting()], [["undo", ...hands.map(String)], []]);
});

test("an outage or a rate limit keeps the order, and a missing cookie is fetched first", async () => {
  const { outbox, posted } = outboxOver(waiting(1, 2), (_, count) => [0, 429, 403, 202][count - 1] ?? 204);
  outbox.deliver();
  await wait();
  await wait();
  assert.deepEqual([posted.join(""), outbox.waiting()], ["111112", []]);
});

test("a game that breaks the server holds up no other", async () => {
  const { outbox } = outboxOver(waiting(1, 2), (hand) => (hand === "1" ? 500 : 204));
  outbox.deliver();
  await settle();
  assert.deepEqual(outbox.waiting(), [["999", entry(1)]]);
});

test("a game that the engine refuses is offered for 30 days from then, unless it is somebody else's", async () => {
  const local = waiting(1, 2);
  const left = [];
  for (const days of [100, 129, 131]) {
    const refuse = (hand) => ({ status: hand === "1" ? 400 : 409, text: "No" });
    await outboxOver(local, refuse, days * DAY_MS).outbox.deliver();
    left.push(Object.keys(local).length);
  }
  assert.deepEqual(left, [1, 1, 0]);
});

for (const status of [400, 404, 409, 413, 429, 502])
  test(`a ${status} in words that are not the site's drops no win, however old`, async () => {
    const { outbox } = outboxOver(waiting(1), () => status, 400 * DAY_MS);
    outbox.deliver();
    await wait();
    assert.deepEqual(outbox.waiting(), [["999", entry(1)]]);
  });

test("a win takes the place of a give-up that has its key, even one that is on its way", async () => {
  const local = fakeStorage();
  const { outbox, posted } = outboxOver(local, () => settle().then(() => 204));
  outbox.put("play", entry(1, false));
  outbox.put("play", entry(2, true));
  await wait();
  await settle();
  assert.deepEqual([posted, Object.keys(local)], [["1", "2"], []]);
});
