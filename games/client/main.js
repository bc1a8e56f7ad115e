// @ts-check
// Puts the table together: one state, the things that draw it, and the things that change it.

/** @import { Setup } from "./setup.js" */
/** @import { State } from "./state/transitions.js" */
import { bindClock, momentReader } from "./app/clock.js";
import { bindInstall } from "./app/install.js";
import { bindLastPlayed } from "./app/last_played.js";
import { offerLeftLesson } from "./app/left_lesson.js";
import { followMovedAnchor } from "./app/moved_anchors.js";
import { prepareForOffline } from "./app/offline.js";
import { bindUrl } from "./app/url.js";
import { createBoard } from "./board/board.js";
import { boardDrawer } from "./board/draw.js";
import { createFocus } from "./board/focus.js";
import { banner, form, table } from "./dom.js";
import { bindControls } from "./input/controls.js";
import { bindKeys } from "./input/keys.js";
import { bindPointer } from "./input/pointer.js";
import { bindConnection } from "./network/connection.js";
import { htmxLoader, nextTask } from "./network/htmx.js";
import { bindRecord } from "./network/record.js";
import { resultPoster } from "./network/results.js";
import { askedHand, offeredAttempt, readSetup } from "./setup.js";
import "./sharing.js";
import { createHands } from "./state/hands.js";
import { createOutbox } from "./state/outbox.js";
import { ownedStorage } from "./state/owner.js";
import { createPreferences } from "./state/preferences.js";
import { createRecord } from "./state/record.js";
import { readSave } from "./state/save.js";
import { createSaves, opening } from "./state/saving.js";
import { createSiteTime } from "./state/site_time.js";
import { slotOf } from "./state/slots.js";
import { createStorage } from "./state/storage.js";
import { createStore } from "./state/store.js";
import { bindCues } from "./widgets/cues.js";
import { bindDialogs } from "./widgets/dialogs.js";
import { bindHints, bindWatch } from "./widgets/hints.js";
import { bindMenu } from "./widgets/menu.js";
import { messagesDrawer } from "./widgets/messages.js";
import { bindModal } from "./widgets/modal.js";
import { bindSpeech } from "./widgets/speech.js";
import { statusDrawer } from "./widgets/status.js";
import { bindSteps } from "./widgets/steps.js";
import { bindWin } from "./widgets/win.js";
import { createWords } from "./widgets/words.js";

/** @param {Setup} setup */
function openStorage(setup) {
  let hasWarned = false;
  function warn() {
    if (!hasWarned) banner("unsaved").hidden = false;
    hasWarned = true;
  }
  return ownedStorage(
    createStorage(() => localStorage, warn),
    () => document.cookie,
    () => location.replace(setup.urls.home),
  );
}

/** @param {Setup} setup */
function start(setup) {
  const { variant, urls } = setup;
  const { lesson } = window;
  const ownTable = lesson?.ownTable ?? urls.home;

  const storage = openStorage(setup);
  const preferences = createPreferences(storage);
  const time = createSiteTime(storage, () => Date.now());
  if (!setup.stored) time.set(setup.stamp);
  const moment = momentReader({ time });
  const postResult = resultPoster(urls.results, storage.isOwn);
  const outbox = createOutbox(
    storage,
    (...request) => nextTask().then(() => postResult(...request)),
    () => time.read().now,
  );
  const record = createRecord(storage, outbox);
  const hands = createHands(variant, setup.choices, storage, record);
  const loadHtmx = htmxLoader(urls.htmx);

  const hand = askedHand(setup);
  const slot = slotOf(storage, variant.name, setup.slot, new URLSearchParams(location.search).get("game"), hand);
  const savedText = storage.get(slot);
  const save = savedText === null ? undefined : readSave(variant, savedText, moment().secret);
  banner("damaged").hidden = save !== null;
  offerLeftLesson(storage, save?.attempt.touchedAt ?? 0);
  const first = opening(offeredAttempt(setup, hands, moment()), save, { slot, hand, posted: setup.posted });
  const link = setup.stored ? "doubt" : "up";
  const store = createStore({ ...first, link, tick: performance.now(), hidden: document.hidden }, moment, lesson);
  const saves = createSaves(store, storage, outbox, moment, setup.slot);

  const words = createWords(setup.words, setup.cards);
  const board = createBoard(table, words.code);
  const focus = createFocus(form, board);
  bindRecord({ setup, store, record, outbox });
  const drawers = [
    boardDrawer({ board, words }),
    statusDrawer({ words }),
    messagesDrawer({ setup, store, saves, record, words, preferences }),
  ];
  /** @param {State} state @param {State} [before] */
  function draw(state, before) {
    for (const drawer of drawers) drawer(state, before);
    if (state.step !== before?.step || state.panel !== before.panel) focus.restore();
  }
  store.subscribe(draw);
  draw(store.state);
  document.documentElement.classList.remove("restoring");

  bindModal();
  bindWin({ setup, store, board, words, outbox, loadHtmx });
  bindSpeech({ store, board, words });
  store.state.attempt.play.rules.bindTable?.({ store, board, words });
  bindCues({ store });
  bindHints({ setup, store, words });
  window.bindStrip?.({ setup, store, record, words, time });
  bindPointer({ store, board });
  bindSteps();
  bindInstall();
  bindLastPlayed({ store, ownTable });
  saves.start();
  for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, saves.look);
  const pressInMenu = lesson
    ? lesson.bind({ store, storage, focus, words, preferences, ownTable })
    : bindMenu({ setup, store, saves, record, hands, words, preferences });
  if (!lesson) bindUrl({ setup, store, words });
  bindKeys({ store, saves, record, board, focus, words }, pressInMenu);
  bindDialogs({ store, board, focus, words, preferences });
  prepareForOffline({ setup, store, hands, loadHtmx, ownTable });
  bindConnection({ setup, store, time, outbox, loadHtmx });
  bindWatch({ setup, store, words, preferences });
  bindClock({ store });
  bindControls({ store, saves, focus }, pressInMenu);
}

// An old browser has the plain game. So does a page whose game's chunk has not come, and a lesson
// whose own script has not, as it would otherwise take the place of the saved game.
const setup = readSetup();
const isWhole = window.kinds?.[setup.variant.game] && (window.lesson || !document.querySelector("[data-lesson]"));
if (window.early && isWhole) start(setup);
followMovedAnchor();
