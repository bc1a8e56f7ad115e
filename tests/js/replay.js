// Plays seeded_games.py's games, from standard input, with the client in the given folder. Prints the differences.

import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

Error.stackTraceLimit = 1; // Every refusal is an Error, and whole stacks are a fifth of the work.

const load = (name) => import(pathToFileURL(`${process.argv[2]}/rules/${name}.js`));
for (const game of readdirSync(`${process.argv[2]}/kinds`)) await load(`../kinds/${game}/index`);
const { perform, readIntention } = await load("input");
const { packMove } = await load("packing");
const { deal, line, score, status, withAutoplay } = await load("play");
const { isTurn, leadCard } = await load("position");
const { snapshotOf } = await load("snapshots");

/** A refusal, an undo and a redo all lead to a position that has been described. */
const described = new WeakMap();

function whatShows({ play, refusal, refused }) {
  if (!described.has(play.position)) described.set(play.position, table(play));
  return [
    refusal ? `${refusal.reason}:${refusal.limit}:${refused}` : "-",
    ...[play.cursor, play.log.length, line(play).slice(-3), Number(play.helped), score(play).total],
    described.get(play.position),
  ].join(" ");
}

function table(play) {
  const { rules, position } = play;
  const legal = rules.legalMoves(position);
  const options = new Map();
  for (const move of legal.filter((one) => !isTurn(one))) {
    options.set(leadCard(position, move), [...(options.get(leadCard(position, move)) ?? []), move]);
  }
  const taps = [...options.values()].map((moves) => rules.bestPlace(position, moves));
  return [
    ...[snapshotOf(play.labels, position), status(play), rules.cardsPerMove(position) ?? 0, rules.stockCount(position)],
    legal.map(packMove).join(""),
    taps.map((move) => (move ? packMove(move) : "---")).join(""),
  ].join(" ");
}

let inputs = 0;
const differences = [];
for (const { variant, hand, ms, autoplay, steps } of JSON.parse(readFileSync(0, "utf8"))) {
  let play = { ...withAutoplay(deal(variant, hand), autoplay), elapsedMs: ms };
  for (const [index, [text, engine]] of steps.entries()) {
    const effect = perform(play, readIntention(text, play));
    const browser = whatShows(effect);
    play = effect.play;
    inputs++;
    if (browser === engine) continue;
    differences.push({ variant: variant.name, hand, index, text, engine, browser });
    break;
  }
}
console.log(JSON.stringify({ inputs, differences }));
