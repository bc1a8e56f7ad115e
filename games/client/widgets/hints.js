// @ts-check
// The solver at the table: a hint that has to wait or be guessed, and the "Can I win?" switch.

/** @import { Coach } from "../solver/coach.js" */
import { all, one, setAttribute, setText } from "../board/elements.js";
import { control, table } from "../dom.js";
import { nextTask } from "../network/htmx.js";
import { fetchJson } from "../network/json.js";
import { isWon } from "../rules/play.js";
import { searched } from "../searching.js";
import { isUnsent } from "../state/attempt.js";
import { acceptsMoves } from "../state/transitions.js";

// A hint that takes longer says that it is on its way.
const QUICK_HINT_MS = 1000;

/** It is no part of the first load. @type {Coach | null} */
let coach = null;

const rest = () => new Promise((resolve) => setTimeout(resolve, 2000));

/** @param {Parts<"setup" | "store" | "words">} parts */
export function bindHints({ setup, store, words }) {
  /** @type {Promise<unknown> | null} */
  let loading = null;
  let failures = 0;

  function loadCoach() {
    // A browser remembers that a module's URL has failed.
    const url = setup.urls.coach + (failures ? `#${failures}` : "");
    loading ??= Promise.all([import(url), fetchJson(setup.urls.hintWords)])
      .then(([coaches, texts]) => {
        coach = coaches[setup.variant.game](texts, words);
        setup.words.wentBack = texts.words.wentBack;
      })
      .catch(() => {
        loading = null;
        failures++;
      });
    return loading;
  }

  /** Whatever the browser can say by itself. The server is asked for the rest. */
  function advise() {
    const { wantsHint, link, attempt, notice, hint, panel } = store.state;
    const known = wantsHint && coach?.known(attempt.play);
    if (known || (wantsHint && link === "down"))
      return store.dispatch({ type: "hinted", hint: known || (coach?.unaided(attempt.play) ?? null) });
    const text = !(wantsHint || notice || hint || panel) && coach?.task(attempt.play);
    if (text) store.dispatch({ type: "told", text });
  }
  const wake = () => (coach ? advise() : nextTask().then(loadCoach).then(advise));
  if (store.state.attempt.play.hints) wake();

  /** @param {HTMLElement} panel */
  async function awaitSearch(panel) {
    await searched(
      panel.dataset.search,
      () => panel.isConnected && store.state.link === "up",
      /** @type {any} */ (one(panel, "progress")),
    );
    while (panel.isConnected && !acceptsMoves(store.state)) await rest();
    if (panel.isConnected) store.input("hint");
  }

  /** For as long as the answer that the search may better is still on the table. @param {string} key */
  async function betterGuess(key) {
    const { notice, panel } = store.state;
    const isWanted = () => store.state.notice === notice && store.state.panel === panel && store.state.link === "up";
    if ((notice || panel) && (await searched(setup.urls.search.replace("KEY", key), isWanted))) store.input("hint");
  }

  store.subscribe((state, before, event) => {
    if (state.wantsHint && !before.wantsHint) setTimeout(() => store.dispatch({ type: "waiting" }), QUICK_HINT_MS);
    if (state.step !== before.step || state.link !== before.link) wake();
    const isAnswer = event.type === "answered" && before.wantsHint && !state.wantsHint;
    for (const panel of isAnswer ? all(table, "[data-search]") : []) awaitSearch(panel);
    if (isAnswer && event.answer.search) betterGuess(event.answer.search);
  });
}

/** @param {Parts<"setup" | "store" | "words" | "preferences">} parts */
export function bindWatch({ setup, store, words, preferences }) {
  const [toggle, line] = [control("watch"), one(table, ".verdict-line")];
  const key = `watch.${setup.variant.name}`;
  // Left on by a lesson, it would unrank the learner's first real game.
  const isRemembered = !window.lesson;
  let isOn = isRemembered && preferences.get(key) === "yes";
  /** The token whose verdict is shown or on its way. */
  let judged = "";

  /** @param {string} verdict */
  function display(verdict) {
    setAttribute(toggle, "aria-pressed", isOn);
    setAttribute(line, "data-shows", verdict);
    setText(line, isOn ? words.say(`watch-${verdict}`) : "");
  }

  /** @param {Record<string, string>} fields */
  const ask = (fields) => fetchJson(setup.urls.verdict, { method: "POST", body: new URLSearchParams(fields) });

  /** @param {string} token */
  async function consult(token) {
    const isWanted = () => isOn && judged === token;
    let answer = await ask({ token });
    if (answer?.verdict === "unknown") await rest();
    // The queue is only for a position on which the player stays a while.
    if (answer?.verdict === "unknown" && isWanted()) {
      answer = await ask({ token, patient: "1" });
      if (answer?.pending && (await searched(setup.urls.search.replace("KEY", answer.pending), isWanted))) {
        answer = await ask({ token, patient: "1" });
      }
    }
    if (!isWanted()) return;
    if (answer) return display(answer.verdict ?? "unknown");
    display("offline");
    await rest();
    if (isWanted()) consult(token);
  }

  function judge(isAsked = false) {
    const { attempt, link } = store.state;
    const token = isUnsent(attempt) ? "" : (attempt.signed?.token ?? "");
    if (isOn && token && token === judged) return;
    judged = "";
    // Until the first move, a player who left the switch on can still keep the game ranked.
    if (!isOn || !(attempt.play.helped || attempt.play.log || isAsked)) return display("off");
    if (isWon(attempt.play) || (attempt.play.helped && coach?.onPlan(attempt.play))) return display("winnable");
    // Nothing is told, so the game stays ranked.
    if (link === "down") return display("offline");
    display("thinking");
    // The server gives no verdict until the token says that the play was helped.
    if (!attempt.play.helped) return store.input("helped");
    judged = token;
    if (token) consult(token);
  }

  toggle.addEventListener("click", () => {
    isOn = !isOn;
    if (isRemembered) preferences.set(key, isOn ? "yes" : "");
    judge(true);
  });
  store.subscribe((state, before) => {
    if (isOn && (state.attempt !== before.attempt || state.link !== before.link)) judge();
  });
  judge();
}
