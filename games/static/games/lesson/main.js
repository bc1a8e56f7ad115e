// @ts-check
// Runs before the table's own script, and leaves it what makes the table a lesson. See docs/lessons.md.

/** @import { Page } from "../ui/page.js" */
import { one } from "../board/elements.js";
import { bindCaptions } from "./captions.js";
import { bindLitFocus } from "./focus.js";
import { createLeader } from "./leading.js";
import { bindLeaving, ownTable } from "./leaving.js";

/** @typedef {ReturnType<typeof createLesson>} Lesson */

function createLesson() {
  const strip = one(document, "[data-lesson]");
  const { lesson: saveKey = "", hand, line = "", ending = "" } = strip.dataset;
  const leader = createLeader({ hand: Number(hand), line, ending });
  return {
    saveKey,
    ownTable: ownTable(strip),
    led: leader.led,
    steer: leader.steer,
    /** Takes the menu's place. @param {Page} page */
    bind(page) {
      bindCaptions(page, leader, strip);
      bindLitFocus(page);
      return bindLeaving(page, strip);
    },
  };
}

if (window.early) window.lesson = createLesson();
