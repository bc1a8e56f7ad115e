// @ts-check
// Puts the table together: one state, the things that draw it, and the things that change it.

/** @import { State } from "./state/transitions.js" */
import { bindKeys } from "./input/keys.js";
import { bindPointer } from "./input/pointer.js";
import "./sharing.js";
import { bindConnection } from "./ui/connection.js";
import { bindCues } from "./ui/cues.js";
import { bindDialogs } from "./ui/dialogs.js";
import { bindHints, bindWatch } from "./ui/hints.js";
import { bindInstall, bindKeeping } from "./ui/keeping.js";
import { bindLastPlayed } from "./ui/last_played.js";
import { bindMenu } from "./ui/menu.js";
import { messagesDrawer } from "./ui/messages.js";
import { followMovedAnchor } from "./ui/moved_anchors.js";
import { bindOccasions } from "./ui/occasions.js";
import { createPage } from "./ui/page.js";
import { bindRecord } from "./ui/record.js";
import { bindSpeech } from "./ui/speech.js";
import { statusDrawer } from "./ui/status.js";
import { bindSteps } from "./ui/steps.js";
import { bindWin } from "./ui/win.js";

const TICK_MS = 200;

function start() {
  const page = createPage();
  const { store, saves, board, focus, control } = page;

  bindRecord(page);
  const drawers = [statusDrawer(page), messagesDrawer(page)];
  /** @param {State} state @param {State} [before] */
  function draw(state, before) {
    board.draw(state, before, () => {
      for (const drawer of drawers) drawer(state, before);
      if (state.step !== before?.step || state.panel !== before.panel) focus.restore();
    });
  }
  store.subscribe(draw);
  draw(store.state);
  document.documentElement.classList.remove("restoring");

  for (const bind of [
    bindWin,
    bindSpeech,
    bindCues,
    bindHints,
    bindOccasions,
    bindPointer,
    bindSteps,
    bindInstall,
    bindLastPlayed,
  ])
    bind(page);
  saves.start();
  const pressInMenu = (window.lesson?.bind ?? bindMenu)(page);
  bindKeys(page, pressInMenu);
  bindKeeping(page, bindDialogs(page));
  bindConnection(page);
  bindWatch(page);

  /** @param {HTMLButtonElement} button */
  function press(button) {
    if (button.name === "card") store.input(`tap ${button.value}`);
    else if (button.value === "back") saves.takeBack();
    else if (button.value === "again") saves.again();
    else if (button.name === "do" && !pressInMenu(button)) store.input(button.value);
  }

  addEventListener("submit", (event) => {
    if (!(event.submitter instanceof HTMLButtonElement) || event.submitter.name !== "do") return;
    event.preventDefault();
    press(event.submitter);
  });
  control("pause").addEventListener("click", () => {
    store.dispatch({ type: "pause", on: !store.state.game.paused });
    control("resume").focus();
  });
  control("resume").addEventListener("click", () => {
    store.dispatch({ type: "pause", on: false });
    focus.toBoard();
  });

  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, saves.look);
  // The clock also stops while the player reads the rules.
  let isScrolledAway = false;
  const look = () => store.dispatch({ type: "hide", on: document.hidden || isScrolledAway });
  addEventListener("pagehide", look);
  document.addEventListener("visibilitychange", look);
  new IntersectionObserver((changes) => {
    isScrolledAway = !changes.at(-1)?.isIntersecting;
    if (isScrolledAway !== store.state.hidden) look();
  }).observe(page.form);
  setInterval(() => store.dispatch({ type: "tick" }), TICK_MS);

  // The script in the head kept the presses that came before this one.
  for (const button of window.early ?? []) if (button) press(button);
  window.early = null;
}

// The script in the head sets this in a browser that is new enough. An older one has the plain game.
// So does a lesson whose own script has not come, as it would otherwise take the place of the saved game.
if (window.early && (window.lesson || !document.querySelector("[data-lesson]"))) start();
followMovedAnchor();
