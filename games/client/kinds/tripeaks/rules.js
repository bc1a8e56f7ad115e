// @ts-check
// The rules of TriPeaks.

import { DOWN } from "../../rules/cards.js";
import { chains } from "../../rules/chains.js";
import { PLACES, rowsAt, spaced } from "../../rules/places.js";

const ROWS = rowsAt([[3, 9, 15], [2, 4, 8, 10, 14, 16], spaced(1, 9), spaced(0, 10)]);

export const tripeaks = () =>
  chains({
    layout: PLACES,
    goal: PLACES.length,
    goesRound: true,
    rows: ROWS,
    pileOf: (cards, at) => [cards[at] + (ROWS.covers[PLACES[at]].length ? DOWN : 0)],
  });
