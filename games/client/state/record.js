// @ts-check
// The player's check marks and streaks: what the server last said, and the endings that it had not heard of then.

/** @import { Entry, Outbox } from "./outbox.js" */
/** @import { SiteStorage } from "./storage.js" */

/**
 * @typedef {object} Said The answer of `/solved/`, by variant, as stats/record.py describes it.
 * @property {Record<string, number[]>} [solved]
 * @property {Record<string, { streak: number, givenUp: number[], lastLosses: [hand: number, winsBefore: number][] }>} [setbacks]
 * @property {Record<string, Record<string, boolean>>} [days]
 * @property {Record<string, Entry>} [since] The outbox's entries that have been stored since, without their moves.
 */
/** @typedef {ReturnType<typeof createRecord>} PlayerRecord */

const KEY = "record";

/** @param {SiteStorage} storage @param {Pick<Outbox, "waiting" | "subscribe">} outbox */
export function createRecord(storage, outbox) {
  /** @returns {Said} */
  const said = () => storage.json(KEY) ?? {};
  /** @param {Said} next */
  const keep = (next) => storage.set(KEY, JSON.stringify(next));

  outbox.subscribe((key, fate, { wasWonBefore }, entry) => {
    if (fate !== "stored" || !entry?.form || wasWonBefore) return;
    const { hand, dealt_at } = entry.form;
    const known = said();
    keep({ ...known, since: { [key]: { ...entry, form: { hand, dealt_at } }, ...known.since } });
  });

  const record = {
    exists: () => storage.get(KEY) !== null,

    /** @param {string} variant */
    of(variant) {
      const { solved, setbacks, days, since } = said();
      const endings = Object.values({ ...Object.fromEntries(outbox.waiting()), ...since })
        .filter((entry) => entry.variant === variant && entry.form)
        .sort((a, b) => a.at - b.at);
      const won = new Set(solved?.[variant]);
      let { streak = 0, givenUp = [], lastLosses: losses = [] } = setbacks?.[variant] ?? {};
      for (const entry of endings) {
        const hand = Number(entry.form?.hand);
        if (entry.won) {
          won.add(hand);
          if (!entry.repeat) streak++;
        } else if (entry.resumed) {
          const at = losses.map(([one]) => one).lastIndexOf(hand);
          const wins = at < 0 ? 0 : losses.splice(at, 1)[0][1];
          if (losses[at]) losses[at][1] += wins;
          else streak += wins;
          givenUp = givenUp.filter((one, index) => one !== hand || index !== givenUp.indexOf(hand));
        } else {
          losses.push([hand, streak]);
          givenUp.push(hand);
          streak = 0;
        }
      }
      const laterWins = endings.filter((entry) => entry.won);
      return { solved: won, givenUp: new Set(givenUp), streak, days: days?.[variant] ?? {}, laterWins };
    },

    /**
     * An answer that crossed with a game's ending may or may not count it, so only its check marks are taken.
     * @param {() => Promise<Said | null>} ask
     * @returns {Promise<boolean>} Whether the whole answer was taken.
     */
    async refresh(ask) {
      const settled = () => !outbox.waiting().length && JSON.stringify(said().since ?? {});
      const before = settled();
      const answer = await ask();
      const isWhole = Boolean(answer && before && before === settled());
      if (answer) keep(isWhole ? answer : { ...said(), solved: answer.solved, days: answer.days });
      return isWhole;
    },

    /** The wins in a row, or 0 if they are too few to speak of, as in stats/summary.py. @param {string} variant */
    streakOf(variant) {
      const { streak } = record.of(variant);
      return streak < 2 ? 0 : streak;
    },
  };
  return record;
}
