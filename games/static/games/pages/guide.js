// @ts-check
// A stored guide was drawn for nobody, so its Play buttons do not know where the player's game is.

import { followLastPlayed } from "../ui/last_played.js";

followLastPlayed();
