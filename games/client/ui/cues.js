// @ts-check
// Which sound goes with what. The sounds are fetched only for a player who has switched them on.

/** @import { Page } from "./page.js" */
import { hit } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { cardsHome } from "../rules/position.js";

/** @param {Page} page */
export function bindCues({ store, settings }) {
  /** @param {string} kind */
  function cue(kind) {
    if (settings.sounds === "on")
      import("../sounds.js").then(
        (sounds) => sounds.play(kind),
        () => {},
      );
  }

  store.subscribe(({ step, notice, game: { play } }, before) => {
    const { position } = before.game.play;
    if (step === before.step) return;
    if (notice?.refusal) return cue("refuse");
    if (play.position === position || !step.verb || step.verb.startsWith("deal")) return;
    cue(step.verb === "turn" ? "turn" : "move");
    if (cardsHome(play.position) > cardsHome(position)) cue(isWon(play) ? "win" : "home");
  });
  addEventListener("change", (event) => hit(event, '[name="sounds"]') && cue("home"));
}
