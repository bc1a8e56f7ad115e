// @ts-check
// The rules of Golf.

import { chains } from "../../rules/chains.js";
import { COLUMN, pileNames } from "../../rules/position.js";

const COLUMNS = pileNames(COLUMN, 7);

export const golf = () =>
  chains({
    layout: COLUMNS,
    goal: 5 * COLUMNS.length,
    goesRound: false,
    pileOf: (cards, column) => cards.filter((_, at) => at % COLUMNS.length === column),
  });
