// The things that main.js makes. A module names those that it needs, as in `Parts<"store" | "words">`.

interface AllParts {
  setup: import("./setup.js").Setup;
  storage: ReturnType<typeof import("./state/owner.js").ownedStorage>;
  preferences: import("./state/preferences.js").Preferences;
  time: ReturnType<typeof import("./state/site_time.js").createSiteTime>;
  outbox: import("./state/outbox.js").Outbox;
  record: import("./state/record.js").PlayerRecord;
  hands: import("./state/hands.js").Hands;
  store: import("./state/store.js").Store;
  saves: import("./state/saving.js").Saves;
  words: import("./widgets/words.js").Words;
  board: import("./board/board.js").Board;
  focus: ReturnType<typeof import("./board/focus.js").createFocus>;
  loadHtmx: ReturnType<typeof import("./network/htmx.js").htmxLoader>;
  /** The URL of the table that `/` leads to from now on. */
  ownTable: string;
}

type Parts<Names extends keyof AllParts> = Pick<AllParts, Names>;

/** Each game's chunk puts its rules here, before main.js runs. */
declare var kinds: Record<string, import("./rules/variants.js").Kind>;

declare const htmx: { ajax(method: string, url: string, request: object): Promise<void> };

interface CloseWatcher extends EventTarget {
  destroy(): void;
}

interface Window {
  /** Set before main.js runs, by the script of a page that has a strip. */
  bindStrip?: (parts: Parts<"setup" | "store" | "record" | "words" | "time">) => void;
  CloseWatcher?: new () => CloseWatcher;
  /** The presses that came before main.js. The script in the head sets it, in a browser that is new enough. */
  early: (HTMLButtonElement | null)[] | null;
  lesson?: import("./lesson/main.js").Lesson;
}
