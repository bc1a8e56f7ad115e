// @ts-check
// Settings, the list of keys, and finding a card. Their markup is fetched after the table is playable.

import { all, hit, labelOf, one, pileOf, runFrom } from "../board/elements.js";
import { banner, form, settings, speak, table } from "../dom.js";
import { choose, tintBrowser } from "./preferences.js";
import { describePile } from "./speech.js";

/** @param {Parts<"setup" | "store" | "board" | "focus" | "words" | "preferences">} parts @returns {() => Promise<unknown>} Fetches them ahead of their first use. */
export function bindDialogs({ setup, store, board, focus, words, preferences }) {
  /** @type {Promise<boolean> | null} */
  let loading = null;

  async function fetchDialogs() {
    const response = await fetch(setup.urls.dialogs);
    const holder = document.createElement("div");
    holder.innerHTML = response.ok ? await response.text() : "";
    one(holder, "#wanted-pile").append(
      ...Object.entries(board.piles).map(([name, pile]) => new Option(labelOf(pile), name)),
    );
    holder.addEventListener("change", (event) => {
      const radio = hit(event, "[type=radio]");
      if (radio) choose(preferences, radio.name, radio.value);
    });
    holder.addEventListener("submit", answer);
    const styled = new Promise((onload, onerror) => Object.assign(one(holder, "link"), { onload, onerror }));
    form.after(holder);
    await styled.catch((error) => {
      holder.remove();
      throw error;
    });
    return true;
  }

  function load() {
    loading ??= fetchDialogs().catch(() => {
      loading = null;
      return false;
    });
    return loading;
  }

  /** @param {string} name */
  async function open(name) {
    if (name === "find" && store.state.attempt.paused) return;
    banner("unloaded").hidden = await load();
    const dialog = document.getElementById(`${name}-dialog`);
    if (!(dialog instanceof HTMLDialogElement)) return;
    for (const radio of dialog.querySelectorAll("input")) radio.checked = radio.value === (settings[radio.name] ?? "");
    for (const other of document.querySelectorAll("dialog")) other.close();
    dialog.showModal();
  }

  /** @param {Event} event */
  function answer(event) {
    const question = hit(event, "[data-asks]");
    const option = question?.querySelector("select")?.selectedOptions[0];
    if (!question || !option) return;
    event.preventDefault();
    question.closest("dialog")?.close();
    if (question.dataset.asks === "pile") {
      focus.toPile(board.piles[option.value]);
      return speak(describePile({ store, board, words }, option.value));
    }
    // A game of two decks has several of each.
    /** @type {HTMLButtonElement[]} */
    const cards = all(table, `[data-card="${option.value}"]`);
    if (cards[0]?.hasAttribute("inert")) focus.toPile(pileOf(cards[0]));
    else cards[0]?.focus();
    const places = cards.map((card) =>
      words.say("found", { card: option.text, pile: labelOf(pileOf(card)), number: runFrom(card).length - 1 }),
    );
    speak(places.join(" ") || words.say("unseen", { card: option.text }));
  }

  addEventListener("click", (event) => {
    const { target, clientX: x, clientY: y } = event;
    const action = hit(event, "[data-action]")?.dataset.action ?? "";
    if (["settings", "keys", "find"].includes(action)) open(action);
    // A click on the backdrop closes a dialog. A stray one must not cut a win's short.
    if (!(target instanceof HTMLDialogElement) || target.matches(".win")) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  });

  for (const button of all(form, ".skip")) button.hidden = false;
  if (settings.theme) tintBrowser();
  return load;
}
