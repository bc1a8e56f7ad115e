// @ts-check
// Lists the games in progress, which only the browser knows of.

/** @import { Variant } from "../rules/variants.js" */
import { one, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { ownedStorage } from "../state/owner.js";
import { readSave } from "../state/save.js";
import { isListed } from "../state/slots.js";
import { createStorage } from "../state/storage.js";
import { followLastPlayed } from "../ui/last_played.js";

/** @type {Record<string, Variant>} */
const variants = JSON.parse(one(document, "#variants").textContent ?? "");
const blanks = /** @type {HTMLTemplateElement} */ (one(document, "#unfinished template")).content;
const storage = ownedStorage(
  createStorage(() => localStorage),
  () => document.cookie,
  () => location.reload(),
);

function listUnfinished() {
  const slots = storage.isOwn()
    ? [...Object.keys(variants), ...storage.keys("").filter(isListed).sort().reverse()]
    : [];
  const rows = slots.flatMap((slot) => {
    const variant = variants[storage.json(slot)?.variant ?? slot];
    const game = variant && readSave(variant, storage.get(slot) ?? "", "")?.game;
    if (!game?.begun || isWon(game.play)) return [];
    const row = /** @type {HTMLElement} */ (one(blanks, `[data-saved="${variant.name}"]`).cloneNode(true));
    setText(one(row, "[data-hand]"), game.play.hand);
    setText(one(row, "[data-moves]"), game.play.cursor);
    const kind = blanks.querySelector(`[data-kind="${slot.split("-")[0]}"]`);
    if (kind) one(row, "b").append(`${kind.textContent}`);
    if (slot !== variant.name) one(row, "a").setAttribute("href", `${one(row, "a").getAttribute("href")}?game=${slot}`);
    return [row];
  });
  one(document, "#unfinished ul").replaceChildren(...rows);
  one(document, "#unfinished").hidden = !rows.length;
  followLastPlayed();
}

listUnfinished();
// Back may bring the page as it was, and another tab may play on.
for (const type of ["pageshow", "storage"]) addEventListener(type, listUnfinished);
