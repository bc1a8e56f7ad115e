// A player who does anything, in any order, in several tabs. test_nothing_lost.py is the site, over standard input and output.

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { packMove } from "../../games/client/rules/packing.js";
import { deal, isWon, line } from "../../games/client/rules/play.js";
import { leadCard } from "../../games/client/rules/position.js";
import { dealtAttempt } from "../../games/client/state/attempt.js";
import { createOutbox } from "../../games/client/state/outbox.js";
import { ownedStorage } from "../../games/client/state/owner.js";
import { createRecord } from "../../games/client/state/record.js";
import { readSave } from "../../games/client/state/save.js";
import { isListed } from "../../games/client/state/slots.js";
import { createStorage } from "../../games/client/state/storage.js";
import { FREECELL, fakeStorage, openTab, settle } from "./tabs.js";

const answers = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let turn = Promise.resolve();
let asking = 0;

function site(...request) {
  asking++;
  turn = turn.then(async () => {
    console.log(JSON.stringify(request));
    const answer = JSON.parse((await answers.next()).value);
    asking--;
    return answer;
  });
  return turn;
}

// No retry comes by itself, so that a seed always gives the same run.
globalThis.setTimeout = () => 0;
const { seed, steps, lines, stamp, start } = await site("begin");
const HANDS = Object.keys(lines).map(Number);
const PAGES = [
  {},
  {},
  ...HANDS.map((hand) => ({ hand })),
  ...["day-freecell-2026-03-29", "race-a", "retry-b"].map((slot, index) => ({ slot, hand: HANDS[index] })),
];

let chance = seed;
const random = () => {
  chance = (chance * 48271) % 2147483647;
  return chance / 2147483647;
};
const pick = (items) => items[Math.floor(random() * items.length)];

const local = fakeStorage();
/** Each play's moves, as the player last saw them. */
const plays = new Map();
let [now, secrets, cookie, link, tabs] = [start, 0, "", "up", []];

function moment() {
  now += 7;
  const secret = `${seed}${`${++secrets}`.padStart(8, "0")}`.padStart(32, "0");
  return { tick: now, now, stamp, secret, autoplay: true };
}

function open(page) {
  let tab = null;
  let isClosed = false;
  const close = () => {
    isClosed = true;
    tabs = tabs.filter((one) => one !== tab);
  };
  const storage = ownedStorage(
    createStorage(() => local),
    () => `account=${cookie}`,
    close,
  );
  async function post(_, form) {
    if (link === "down" || isClosed || !storage.isOwn()) return { status: 0 };
    const receipt = await site("result", `${form}`);
    return link === "losing answers" ? { status: 0 } : receipt;
  }
  const outbox = createOutbox(storage, post, () => now);
  const record = createRecord(storage, outbox);
  const refresh = () => record.refresh(async () => (link === "up" ? site("record") : null));
  const offered = dealtAttempt(deal(FREECELL, page.hand ?? pick(HANDS)), moment());
  tab = Object.assign(openTab({ storage, outbox, moment, offered, ...page }), {
    storage,
    outbox,
    record,
    refresh,
    close,
  });
  tabs.push(tab);
  outbox.deliver();
  refresh();
  return tab;
}

async function quiet() {
  do {
    await turn;
    await settle();
  } while (asking);
}

/** Moves along the hand's winning line, on which every game here stays. */
function advance(tab, moves) {
  for (let left = moves; left > 0 && !isWon(tab.state.attempt.play); left--) {
    const { position, labels, hand, cursor } = tab.state.attempt.play;
    const move = lines[hand][cursor];
    now += 400;
    tab.input(`move ${labels.name(leadCard(position, move))} ${move[1]}`);
    // The first move in a tab that was only looking may turn up the same hand's game in another slot.
    if (tab.state.step.verb === "deal back") break;
    assert.ok(line(tab.state.attempt.play).endsWith(packMove(move)));
  }
}

const view = ({ solved, givenUp, streak }) => ({ solved: [...solved].sort(), givenUp: [...givenUp].sort(), streak });

/** What the browser worked out with no connection is what the site says once it has heard everything. */
async function reconnect(tab) {
  const predicted = view(tab.record.of("freecell"));
  link = "up";
  tab.outbox.deliver();
  await quiet();
  assert.deepEqual(tab.outbox.waiting(), []);
  const { solved, setbacks } = await site("record");
  const { streak = 0, givenUp = [] } = setbacks.freecell ?? {};
  const said = view({ solved: solved.freecell ?? [], givenUp: new Set(givenUp), streak });
  assert.deepEqual(view(tab.record.of("freecell")), said);
  assert.deepEqual(predicted, said);
}

/** It needs a connection, and leads to a new page, which sends what waits and hears of the account's record. */
async function changeAccount(what) {
  link = "up";
  cookie = await site(what);
  const tab = open({});
  await quiet();
  tab.refresh();
}

const ACTIONS = {
  move: (tab) => advance(tab, 1 + Math.floor(random() * 5)),
  win: (tab) => advance(tab, 200),
  "see the win": (tab) => isWon(tab.state.attempt.play) && tab.dispatch({ type: "shown" }),
  undo: (tab) => tab.input("undo"),
  restart: (tab) => tab.input("restart"),
  deal: (tab) => tab.deal({ hand: pick(HANDS) }, pick(["random", "number"])),
  "deal twice": (tab) => [1, 2].map(() => tab.deal({ hand: pick(HANDS) }, "number")),
  again: (tab) => tab.again(),
  "take back": (tab) => tab.takeBack(),
  "take back twice": (tab) => [1, 2].map(tab.takeBack),
  "follow a link": (tab) => [tab.close(), open(pick(PAGES))],
  reload: (tab) => [tab.close(), open({ asked: tab.state.slot })],
  "new tab": () => [tabs.length > 2 && tabs[0].close(), open(pick(PAGES))],
  "another tab wakes": () => pick(tabs).dispatch({ type: "hide", on: random() < 0.5 }),
  "lose the link": () => {
    link = pick(["down", "losing answers"]);
  },
  reconnect,
  "sign in or out": () => changeAccount(/^[1-9]/.test(cookie) ? "sign out" : "sign in"),
};

const OFTEN = [
  "move",
  "move",
  "move",
  "move",
  "move",
  "deal",
  "deal",
  "win",
  "take back",
  "lose the link",
  "reconnect",
];

for (let step = 0; step < steps; step++) {
  const tab = pick(tabs) ?? open({});
  tab.look(); // As when it gets the focus.
  await quiet();
  if (!tabs.includes(tab)) continue;
  const name = pick([...Object.keys(ACTIONS), ...OFTEN]);
  await ACTIONS[name](tab);
  await quiet();
  const { attempt } = tab.state;
  if (attempt.begun && tabs.includes(tab) && !/tab|sign|connect|link/.test(name))
    plays.set(attempt.secret, line(attempt.play));
}

if (!/^[1-9]/.test(cookie)) await changeAccount("sign in");
await quiet();
const last = open({});
await quiet();
await reconnect(last);

const saves = last.storage.keys("").filter((key) => key === "freecell" || isListed(key));
const resumable = saves
  .map((key) => readSave(FREECELL, last.storage.get(key), "").attempt)
  .filter((attempt) => attempt.begun && !isWon(attempt.play))
  .map((attempt) => [attempt.secret, line(attempt.play)]);
await site("end", { plays: [...plays], resumable });
process.exit();
