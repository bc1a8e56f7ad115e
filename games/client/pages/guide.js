// @ts-check
// A stored page was drawn for nobody, so its links to the games do not know where the player's game is.

import { followLastPlayed } from "../app/last_played.js";

followLastPlayed();
