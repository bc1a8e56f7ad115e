// @ts-check
// What the table says: notices, the panel for a dead end, and the browser's own banners.

import { all, hit, one, setAttribute, setText } from "../board/elements.js";
/** @import { State } from "../state/transitions.js" */
import { banner, form, settings, speak, table } from "../dom.js";

const LONG_NOTICE = 55;

/** @param {Parts<"words">} parts @param {State} state */
function noticeText({ words }, { notice, step, attempt: { play } }) {
  if (notice?.refusal) return words.say(notice.refusal.reason, { limit: notice.refusal.limit }, notice.refusal.limit);
  const text = notice?.word ? words.say(notice.word, { hand: play.hand }) : notice?.text;
  return step.wentBack && text ? `${words.say("wentBack", { moves: step.wentBack }, step.wentBack)} ${text}` : text;
}

/** @param {Parts<"setup" | "store" | "saves" | "record" | "words" | "preferences">} parts @returns {(state: State, before?: State) => void} */
export function messagesDrawer({ setup, store, saves, record, words, preferences }) {
  const notice = one(table, ".notice");
  const ending = one(table, '[data-live="ending"]');
  const banners = one(form, ".banners");
  let shownPanel = "";
  let owesWarning = false;

  const { attempt: first } = store.state;

  const [other, usualWarning] = [banner("other"), `${banner("other").firstChild?.textContent}`];
  /** @param {State} state */
  function warnOfOtherGame({ slot, isSaved }) {
    const waiting = slot === setup.variant.name && !isSaved && saves.waiting();
    other.hidden = !waiting;
    if (!waiting) return;
    const streak = record.streakOf(slot);
    setText(one(other, "span"), waiting.attempt.play.hand);
    other.firstChild?.replaceWith(streak ? `${words.say("moveEndsStreak", { streak }, streak)} ` : usualWarning);
  }

  const welcome = banner("welcome");
  const known = `${welcome.dataset.until}`.split(" ");
  welcome.hidden = first.begun || Boolean(settings.taps) || known.some(preferences.get);

  // A tap puts a message away, since Pause is under it.
  notice.onclick = () => setText(notice, "");
  banners.onclick = (event) => hit(event, "a, button") ?? hit(event, "[data-passing]")?.toggleAttribute("hidden");

  return (state, before) => {
    if (before && state.step !== before.step && state.step.verb !== "pick") {
      // The player has moved on, so what was said so far makes way for the cards.
      for (const element of all(banners, "[data-passing]:not([hidden])")) element.hidden = true;
    }
    if (state.step !== before?.step) warnOfOtherGame(state);
    if (state.attempt.begun && state.attempt.begun !== before?.attempt.begun) {
      welcome.hidden = true;
      preferences.set(known[0], "yes");
    }
    setAttribute(banner("back"), "hidden", state.left ? null : "");
    form.classList.toggle("may-go-back", Boolean(state.left && state.attempt.begun));
    if (state.left) setText(one(banner("back"), "span"), state.left.attempt.play.hand);
    const { attempt } = state;
    const { status } = table.dataset;
    const panel =
      state.panel ||
      (status === "stuck" ? setup.panels.stuck : status === "won" ? setup.panels.win + setup.panels.won : "");
    // The cost of a hint waits for its turn. "Can I win?" has told its own in the menu.
    const isHinted = Boolean(state.hint || state.panel) && !before?.attempt.play.helped;
    owesWarning = attempt.play.helped && before?.attempt.secret === attempt.secret && (owesWarning || isHinted);
    if (state.notice !== before?.notice || state.step !== before.step) {
      const own = noticeText({ words }, state);
      const isWarning = owesWarning && !own && !panel && !state.wantsHint && !settings.timer;
      const text = isWarning ? words.say("unranked") : (own ?? "");
      owesWarning &&= !isWarning;
      setAttribute(notice, "data-reason", state.notice?.reason || null);
      setAttribute(notice, "data-peeks", state.notice?.peeks ? "" : null);
      notice.classList.toggle("long", text.length > LONG_NOTICE);
      if (text) speak(text, notice);
      else setText(notice, "");
    }
    const key = panel + state.attempt.secret;
    if (key !== shownPanel) ending.innerHTML = panel;
    shownPanel = key;
  };
}
