// @ts-check
// Settings, the list of keys, and finding a card.

import { all, hit, labelOf, one, pileOf, runFrom } from "../board/elements.js";
import { form, settings, speak, table } from "../dom.js";
import { code, DECK } from "../rules/cards.js";
import { showDialog } from "./modal.js";
import { choose, tintBrowser } from "./preferences.js";
import { describePile } from "./speech.js";

/** @param {Parts<"store" | "board" | "focus" | "words" | "preferences">} parts */
export function bindDialogs({ store, board, focus, words, preferences }) {
  /** @param {HTMLDialogElement} dialog */
  function open(dialog) {
    for (const input of dialog.querySelectorAll("input")) {
      const value = settings[input.name] ?? "";
      input.checked = input.type === "radio" ? value === input.value : value !== input.dataset.off;
    }
    const [cards, piles] = all(dialog, "select:empty");
    cards?.append(...DECK.map((card) => new Option(words.card(card), code(card))));
    piles?.append(...Object.entries(board.piles).map(([name, pile]) => new Option(labelOf(pile), name)));
    showDialog(dialog);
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

  addEventListener("submit", answer);
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.closest(".roomy"))
      choose(preferences, target.name, target.checked ? target.value : `${target.dataset.off}`);
  });
  addEventListener("click", (event) => {
    const action = hit(event, "[data-action]")?.dataset.action ?? "";
    const isOpened = ["settings", "keys"].includes(action) || (action === "find" && !store.state.attempt.paused);
    if (isOpened) open(one(document, `#${action}-dialog`));
  });

  for (const button of all(form, ".skip")) button.hidden = false;
  if (settings.theme) tintBrowser();
}
