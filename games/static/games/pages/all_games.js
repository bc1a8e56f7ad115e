// @ts-check
// Lists the games in progress, which only the browser knows of.

/** @import { Variant } from "../rules/variants.js" */
import { all, one, setText } from "../board/elements.js";
import { isWon } from "../rules/play.js";
import { ownedStorage } from "../state/owner.js";
import { readSave } from "../state/save.js";
import { createStorage } from "../state/storage.js";
import { followLastPlayed } from "../ui/last_played.js";

/** @type {Record<string, Variant>} */
const variants = JSON.parse(one(document, "#variants").textContent ?? "");
const storage = ownedStorage(
  createStorage(() => localStorage),
  () => document.cookie,
  () => location.reload(),
);

function listUnfinished() {
  const rows = storage.isOwn() ? all(document, "[data-saved]") : [];
  for (const row of rows) {
    const variant = variants[`${row.dataset.saved}`];
    const game = readSave(variant, storage.get(variant.name) ?? "", "")?.game;
    row.hidden = !game?.begun || isWon(game.play);
    setText(one(row, "[data-hand]"), game?.play.hand ?? "");
    setText(one(row, "[data-moves]"), game?.play.cursor ?? "");
  }
  one(document, "#unfinished").hidden = rows.every((row) => row.hidden);
  followLastPlayed();
}

listUnfinished();
// Back may bring the page as it was, and another tab may play on.
for (const type of ["pageshow", "storage"]) addEventListener(type, listUnfinished);
