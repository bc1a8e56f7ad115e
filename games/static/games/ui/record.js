// @ts-check
// What the player's record says about the table: check marks, a loss's review, a race under way.

/** @import { Game } from "../state/game.js" */
/** @import { Page } from "./page.js" */
import { one, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { changeOf } from "../state/game.js";
import { fetchJson } from "./page.js";

/** A stored page is rendered for nobody. @param {string} initial Empty for a guest. */
function showAccount(initial) {
  if (initial) document.querySelector(".sign-in")?.remove();
  else document.querySelector(".sign-in")?.removeAttribute("hidden");
  one(document, ".masthead").classList.toggle("signed-in", Boolean(initial));
  setText(one(document, ".masthead .badge"), initial);
}

/** @param {Page} page @returns {(game: Game, isResumed?: boolean) => void} Takes a game that is won, given up, or brought back. */
export function bindRecord({ table, setup, store, hands, setbacks, outbox, banner, remember, remembered }) {
  const mark = one(table, "[data-solved]");
  const variant = setup.variant.name;
  let givenUp = "";
  let hasWaited = false;
  let hasResumed = false;

  const drawMark = () => {
    mark.hidden = !hands.solved().has(store.state.game.play.hand);
  };

  async function fetchRecord() {
    const wasSettled = !outbox.waiting().length;
    const record = await fetchJson(setup.urls.solved);
    if (!record) return;
    // The browser has counted games that the server may not have had yet.
    if (wasSettled && !outbox.waiting().length) setbacks.set(record.setbacks ?? {});
    hands.setSolved(record.solved);
    if (setup.stored) showAccount(record.initial);
    drawMark();
  }

  /** @param {string} name @param {RegExp} blank @param {string} key */
  function offer(name, blank, key) {
    const link = one(banner(name), "a");
    link.setAttribute("href", `${link.dataset.address}`.replace(blank, key));
    banner(name).hidden = false;
  }

  if (!setup.stored && !setup.hasRecord) hands.setSolved({});
  else if (!setup.stored && !mark.hidden) hands.addSolved(Number(table.dataset.hand));
  if (setup.stored || setup.hasRecord) fetchRecord();
  else if (!outbox.waiting().length) setbacks.set({});
  drawMark();

  // A race may be finished at the game's own URL. The server compares only wins of its hand.
  const race = document.querySelector("[data-race]")?.getAttribute("data-race");
  const { play } = store.state.game;
  if (race) {
    remember(`race.${variant}`, race);
    remember(`race-hand.${variant}`, `${setup.hand}`);
  } else if (store.state.isUnchecked && `${play.hand}` === remembered(`race-hand.${variant}`) && !isWon(play)) {
    offer("racing", /0+/, remembered(`race.${variant}`));
  }

  store.subscribe((state, before) => {
    if (state.game.play.hand !== before.game.play.hand) drawMark();
    if (state.step !== before.step && !state.step.verb.startsWith("deal")) givenUp = "";
    if (state.link === "up" && before.link !== "up") outbox.deliver();
    if (state.link === "up" && before.link === "down" && setup.stored) fetchRecord();
  });

  outbox.subscribe((key, fate, { id }) => {
    hasWaited ||= fate === "delayed";
    if (fate !== "stored" || outbox.waiting().length) return;
    if (key === givenUp && id) offer("review", /0{32}/, id);
    else if (id && hasWaited && !isWon(store.state.game.play)) banner("counted").hidden = false;
    // The streak that a withdrawn loss had ended may be known only to the server.
    if (hasResumed) fetchRecord();
    hasWaited = hasResumed = false;
    dispatchEvent(new CustomEvent("result-stored", { detail: id }));
  });

  return (game, resumed = false) => {
    const won = isWon(game.play);
    hasResumed ||= resumed;
    if (won) hands.addSolved(game.play.hand);
    else givenUp = resumed ? "" : game.secret;
    setbacks.note(game.play.hand, won ? "won" : resumed ? "resumed" : "lost");
    const form = { ...changeOf(game, true), ...(resumed && { resumed: 1 }) };
    outbox.put(game.secret, { version: 2, variant, at: game.touchedAt, won, form, ...(resumed && { resumed }) });
    drawMark();
    // Some browsers ask the player, so this waits until there is something to lose.
    navigator.storage?.persist?.().catch(() => {});
  };
}
