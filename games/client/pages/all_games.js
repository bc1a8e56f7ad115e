// @ts-check
// Lists the games in progress, which only the browser knows of.

import { followLastPlayed } from "../app/last_played.js";
import { all, one, setText } from "../board/elements.js";
import { isUnderWay, ownedStorage } from "../state/owner.js";
import { isListed } from "../state/slots.js";
import { createStorage } from "../state/storage.js";

const blanks = /** @type {HTMLTemplateElement} */ (one(document, "#unfinished template")).content;
const variants = all(blanks, "[data-saved]").map((row) => `${row.dataset.saved}`);
const storage = ownedStorage(
  createStorage(() => localStorage),
  () => document.cookie,
  () => location.reload(),
);

/** @param {string} slot */
function rowFor(slot) {
  const save = storage.json(slot);
  const variant = save?.variant ?? slot;
  if (!isUnderWay(save) || !variants.includes(variant)) return [];
  const row = /** @type {HTMLElement} */ (one(blanks, `[data-saved="${variant}"]`).cloneNode(true));
  setText(one(row, "[data-hand]"), save.hand);
  // A save of version 1 has its moves in its token alone.
  setText(one(row, "[data-moves]"), save.cursor ?? `${save.token}`.split(".")[8]);
  one(row, "b").append(blanks.querySelector(`[data-kind="${slot.split("-")[0]}"]`)?.textContent ?? "");
  const link = one(row, "a");
  if (slot !== variant) link.setAttribute("href", `${link.getAttribute("href")}?game=${slot}`);
  return [row];
}

function listUnfinished() {
  const slots = storage.isOwn() ? [...variants, ...storage.keys("").filter(isListed).sort().reverse()] : [];
  const rows = slots.flatMap(rowFor);
  one(document, "#unfinished ul").replaceChildren(...rows);
  one(document, "#unfinished").hidden = !rows.length;
  followLastPlayed();
}

listUnfinished();
// Back may bring the page as it was, and another tab may play on.
for (const type of ["pageshow", "storage"]) addEventListener(type, listUnfinished);
