// @ts-check
// The table's buttons.

import { control } from "../dom.js";

/** @typedef {(button: Pick<HTMLButtonElement, "value" | "dataset">) => boolean} PressInMenu Says whether the button was the menu's. */

/** @param {Parts<"store" | "saves" | "focus">} parts @param {PressInMenu} pressInMenu */
export function bindControls({ store, saves, focus }, pressInMenu) {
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
  control("pause").removeAttribute("disabled");
  control("pause").addEventListener("click", () => {
    store.dispatch({ type: "pause", on: !store.state.attempt.paused });
    control("resume").focus();
  });
  control("resume").addEventListener("click", () => {
    store.dispatch({ type: "pause", on: false });
    focus.toBoard();
  });

  for (const button of window.early ?? []) if (button) press(button);
  window.early = null;
}
