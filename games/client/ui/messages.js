// @ts-check
// What the table says: notices, the panel for a dead end, and the browser's own banners.

/** @import { State } from "../state/transitions.js" */
/** @import { Page } from "./page.js" */
import { all, one, setAttribute, setText } from "../board/elements.js";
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
  const { form, table, setup, save, store, saves, words, settings, banner, remember, remembered, speak } = page;
  const notice = one(table, ".notice");
  const ending = one(table, '[data-live="ending"]');
  const banners = one(form, ".banners");
  let shownPanel = "";
  let owesWarning = false;

  const { game: first } = store.state;
  banner("damaged").hidden = save !== null;

  const [other, usualWarning] = [banner("other"), `${banner("other").firstChild?.textContent}`];
  /** @param {State} state */
  function warnOfOtherGame({ slot, isSaved }) {
    const waiting = slot === setup.variant.name && !isSaved && saves.waiting();
    other.hidden = !waiting;
    if (!waiting) return;
    const streak = page.streak();
    setText(one(other, "span"), waiting.game.play.hand);
    other.firstChild?.replaceWith(streak ? `${words.say("moveEndsStreak", { streak }, streak)} ` : usualWarning);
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
    }
    if (state.step !== before?.step) warnOfOtherGame(state);
    if (state.game.begun && state.game.begun !== before?.game.begun) dismissWelcome();
    setAttribute(banner("back"), "hidden", state.left ? null : "");
    if (state.left) setText(one(banner("back"), "span"), state.left.game.play.hand);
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
