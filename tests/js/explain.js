// Reads cases from standard input, and prints what the browser's coach says of each.

import { readFileSync } from "node:fs";
import { deal, following } from "../../games/client/rules/play.js";
import { createWords } from "../../games/client/widgets/words.js";

const { variant, words, cards, texts, cases } = JSON.parse(readFileSync(0, "utf8"));
await import(`../../games/client/kinds/${variant.game}/index.js`);
const { coach } = await import(`../../games/client/kinds/${variant.game}/coach.js`);
const { unaided } = coach(texts, createWords(words, cards));

const said = cases.map(({ hand, log, cursor, hints }) => {
  const { text, reason } = unaided({ ...following(deal(variant, hand), log, cursor), hints });
  return [reason, text];
});
console.log(JSON.stringify(said));
