// @ts-check
// What the table says: notices, the panel for a dead end, and the browser's own banners.

/** @import { State } from "../state/transitions.js" */
/** @import { Page } from "./page.js" */
import { all, one, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";

// Classes on the form. As :has() rules they would have every move search the whole table.
const SHOWING = {
  "has-notice": ".notice:not(:empty)",
  "has-panel": ".dead-end",
  "has-banner": '[data-banner]:not([hidden], [data-banner="welcome"])',
  "has-welcome": '[data-banner="welcome"]:not([hidden])',
  "has-opening": ".opening:not([hidden])",
};

/** @param {Page} page @param {State} state */
function noticeText({ words }, { notice, hint, game: { play } }) {
  if (notice?.refusal) return words.say(notice.refusal.reason, { limit: notice.refusal.limit }, notice.refusal.limit);
  return notice?.word
    ? words.say(notice.word, { hand: play.hand, move: hint ? words.move(play.position, hint) : "" })
    : notice?.text;
}

/** @param {Page} page @returns {(state: State, before?: State) => void} */
export function messagesDrawer(page) {
  const { form, table, setup, save, store, banner, remember, remembered, speak } = page;
  const notice = one(table, ".notice");
  const ending = one(table, '[data-live="ending"]');
  const banners = one(form, ".banners");
  let shownPanel = "";

  // A notice stands above the banners, however many lines they take.
  new ResizeObserver(() => {
    const overlap = notice.offsetTop + notice.offsetHeight - banners.offsetTop;
    notice.style.setProperty("--banners", `${banners.offsetHeight ? Math.max(overlap, 0) : 0}px`);
  }).observe(banners);

  function markShowing() {
    for (const [name, selector] of Object.entries(SHOWING)) {
      form.classList.toggle(
        name,
        [banners, notice, ending].some((part) => part.matches(selector) || part.querySelector(selector)),
      );
    }
  }
  const watcher = new MutationObserver(markShowing);
  for (const part of [banners, notice, ending])
    watcher.observe(part, { childList: true, subtree: true, attributeFilter: ["hidden"] });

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
  }

  function dismissWelcome() {
    banner("welcome").hidden = true;
    if (!remembered("knows-moves")) remember("knows-moves", "yes");
  }
  banner("welcome").hidden = Boolean(remembered("knows-moves")) || isResumed;
  one(banner("welcome"), "button").addEventListener("click", dismissWelcome);

  return (state, before) => {
    if (before && state.step !== before.step && state.step.verb !== "pick") {
      // The player has moved on, so what was said so far makes way for the cards.
      for (const element of all(banners, "[data-passing]:not([hidden])")) element.hidden = true;
      if (state.ownsSave) banner("other").hidden = true;
    }
    if (state.game.begun && state.game.begun !== before?.game.begun) dismissWelcome();
    if (state.notice !== before?.notice) {
      const text = noticeText(page, state);
      notice.replaceChildren();
      if (text) speak(text, notice);
      // Each notice gets its whole time before it fades.
      for (const element of text && before?.notice ? [notice, one(table, "#unranked")] : []) {
        for (const animation of element.getAnimations()) animation.currentTime = 0;
      }
    }
    const { status } = table.dataset;
    const panel =
      state.panel ||
      (status === "stuck" ? setup.panels.stuck : status === "won" ? setup.panels.win + setup.panels.won : "");
    const key = panel + state.game.secret;
    if (key !== shownPanel) ending.innerHTML = panel;
    shownPanel = key;
  };
}
