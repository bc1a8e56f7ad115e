// @ts-check
// Runs before the table's own script, and leaves it what makes the table a lesson.

/** @import { Leader } from "./leading.js" */
import { one } from "../board/elements.js";
import { bindCaptions } from "./captions.js";
import { bindLitFocus } from "./focus.js";
import { createLeader } from "./leading.js";
import { bindLeaving, ownTable } from "./leaving.js";

/**
 * @typedef {object} Lesson
 * @property {string} ownTable
 * @property {Leader["led"]} led
 * @property {Leader["steer"]} steer
 * @property {(parts: Parts<"store" | "storage" | "focus" | "words" | "preferences" | "ownTable">) => (button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} bind Takes the menu's place.
 */

/** @returns {Lesson} */
function createLesson() {
  const strip = one(document, "[data-lesson]");
  const { line = "", leap = "", ending = "" } = strip.dataset;
  const leader = createLeader({ line, leap, ending });
  return {
    ownTable: ownTable(strip),
    led: leader.led,
    steer: leader.steer,
    bind(parts) {
      bindCaptions(parts, leader, strip);
      bindLitFocus(parts);
      return bindLeaving(parts, strip);
    },
  };
}

if (window.early) window.lesson = createLesson();
