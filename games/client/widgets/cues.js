// @ts-check
// Which sound goes with what. The sounds are fetched only for a player who has switched them on.

import { hit } from "../board/elements.js";
import { settings } from "../dom.js";
import { cleared, isWon } from "../rules/play.js";

/** @param {Parts<"store">} parts */
export function bindCues({ store }) {
  /** @param {string} kind */
  function cue(kind) {
    if (settings.sounds === "on")
      import("../sounds.js").then(
        (sounds) => sounds.play(kind),
        () => {},
      );
  }

  store.subscribe(({ step, notice, attempt: { play } }, before) => {
    const { position } = before.attempt.play;
    if (step === before.step) return;
    if (notice?.refusal) return cue("refuse");
    if (play.position === position || !step.verb || step.verb.startsWith("deal")) return;
    cue(step.verb === "turn" ? "turn" : "move");
    if (cleared(play) > cleared(before.attempt.play)) cue(isWon(play) ? "win" : "home");
  });
  addEventListener("change", (event) => hit(event, '[name="sounds"]') && cue("home"));
}
