// @ts-check
// What the table says: notices, the panel for a dead end, and the browser's own banners.

/** @import { State } from "../state/transitions.js" */
/** @import { Page } from "./page.js" */
import { all, one, setAttribute, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { choose } from "./preferences.js";

const LONG_NOTICE = 55;

/** @param {Page} page @param {State} state */
function noticeText({ words }, { notice, hint, game: { play } }) {
  if (notice?.refusal) return words.say(notice.refusal.reason, { limit: notice.refusal.limit }, notice.refusal.limit);
  return notice?.word
    ? words.say(notice.word, { hand: play.hand, move: hint ? words.move(play.position, hint) : "" })
    : notice?.text;
}

/** @param {Page} page @returns {(state: State, before?: State) => void} */
export function messagesDrawer(page) {
  const { form, table, setup, save, store, words, settings, banner, remember, remembered, speak } = page;
  const notice = one(table, ".notice");
  const ending = one(table, '[data-live="ending"]');
  const banners = one(form, ".banners");
  let shownPanel = "";
  let owesWarning = false;

  const { game: first, isUnchecked: isResumed } = store.state;
  banner("damaged").hidden = save !== null;
  if (
    save?.game.begun &&
    !isWon(save.game.play) &&
    !isResumed &&
    !setup.posted &&
    save.game.play.hand !== first.play.hand
  ) {
    banner("other").hidden = false;
    setText(one(banner("other"), "span"), save.game.play.hand);
    const streak = page.setbacks.streak();
    if (streak) banner("other").firstChild?.replaceWith(`${words.say("moveEndsStreak", { streak }, streak)} `);
  }

  function dismissWelcome() {
    banner("welcome").hidden = true;
    if (!remembered("knows-moves")) remember("knows-moves", "yes");
  }
  banner("welcome").hidden = Boolean(remembered("knows-moves")) || first.begun;
  one(banner("welcome"), "button").addEventListener("click", () => {
    choose(page, "taps", "choose");
    dismissWelcome();
    banner("two-clicks").hidden = false;
  });
  if (settings.taps) banner("welcome").hidden = true;

  return (state, before) => {
    if (before && state.step !== before.step && state.step.verb !== "pick") {
      // The player has moved on, so what was said so far makes way for the cards.
      for (const element of all(banners, "[data-passing]:not([hidden])")) element.hidden = true;
      if (state.ownsSave) banner("other").hidden = true;
    }
    if (state.game.begun && state.game.begun !== before?.game.begun) dismissWelcome();
    setAttribute(banner("back"), "hidden", state.replaced ? null : "");
    const { game } = state;
    const { status } = table.dataset;
    const panel =
      state.panel ||
      (status === "stuck" ? setup.panels.stuck : status === "won" ? setup.panels.win + setup.panels.won : "");
    // A panel hides the notice, so the cost of help waits until it can be read.
    owesWarning = game.play.helped && before?.game.secret === game.secret && (owesWarning || !before.game.play.helped);
    const warning = owesWarning && !panel && settings.timer !== "calm" ? words.say("unranked") : "";
    owesWarning &&= Boolean(panel);
    if (state.notice !== before?.notice || state.step !== before.step || warning) {
      const text = [noticeText(page, state), warning].filter(Boolean).join(" ");
      notice.classList.toggle("long", text.length > LONG_NOTICE);
      if (text) speak(text, notice);
      else setText(notice, "");
    }
    const key = panel + state.game.secret;
    if (key !== shownPanel) ending.innerHTML = panel;
    shownPanel = key;
  };
}
