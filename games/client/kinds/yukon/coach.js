// @ts-check
// Yukon's hints with no server.

import { coachWith } from "../../solver/coach.js";
import { buriesLowCards, tidyingColumns } from "../../solver/guess.js";
import { AT_ONCE, LATER } from "../../solver/reasons.js";

export const coach = coachWith({ ...AT_ONCE, ...LATER }, tidyingColumns(buriesLowCards));
