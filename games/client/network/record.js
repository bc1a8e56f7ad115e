// @ts-check
// What the player's record says about the table: its check mark, and the review of a loss.

import { one, setText } from "../board/elements.js";
import { banner, table } from "../dom.js";
import { isWon } from "../rules/play.js";
import { endingKey } from "../state/saving.js";
import { fetchJson } from "./json.js";

/** A stored page is rendered for nobody. @param {string} initial Empty for a guest. */
function showAccount(initial) {
  if (initial) document.querySelector(".sign-in")?.remove();
  else document.querySelector(".sign-in")?.removeAttribute("hidden");
  setText(one(document, ".masthead .badge"), initial);
}

/** @param {Parts<"setup" | "store" | "record" | "outbox">} parts */
export function bindRecord({ setup, store, record, outbox }) {
  const mark = one(table, "[data-solved]");
  // The page may know of a win on another device before the record does.
  const markedHand = mark.hidden ? 0 : Number(table.dataset.hand);
  let isFresh = !(setup.stored || setup.hasRecord || record.exists());

  function drawMark() {
    const { hand } = store.state.attempt.play;
    mark.hidden = hand !== markedHand && !record.of(setup.variant.name).solved.has(hand);
    dispatchEvent(new Event("record-changed"));
  }

  async function ask() {
    const answer = await fetchJson(setup.urls.solved);
    if (answer && setup.stored) showAccount(answer.initial);
    return answer;
  }

  async function refresh() {
    if (isFresh) return;
    isFresh = await record.refresh(ask);
    drawMark();
  }

  drawMark();
  refresh();

  store.subscribe(({ attempt: { play }, link }, before) => {
    const hasWon = isWon(play) && !isWon(before.attempt.play);
    // After the listener that puts the win in the outbox.
    if (hasWon || play.hand !== before.attempt.play.hand) queueMicrotask(drawMark);
    // Some browsers ask the player, so this waits until there is something to lose.
    if (hasWon) navigator.storage?.persist?.().catch(() => {});
    if (link === "up" && before.link !== "up") outbox.deliver();
    if (link === "up" && before.link === "down") refresh();
  });

  outbox.subscribe((key, fate, { id }) => {
    if (fate === "delayed" || outbox.waiting().length) return;
    const { left } = store.state;
    if (id && left && key === endingKey(left.attempt)) {
      const link = one(banner("review"), "a");
      link.setAttribute("href", `${link.dataset.address}`.replace(/0{32}/, id));
      banner("review").hidden = false;
    }
    drawMark();
    refresh();
    dispatchEvent(new CustomEvent("result-stored", { detail: id }));
  });
}
