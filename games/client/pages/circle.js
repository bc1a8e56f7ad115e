// @ts-check
// An invitation may bring somebody to a circle before any table. This has the service worker store the games, and the circle's hand.

const {
  worker = "",
  release,
  tableUrl,
  dayUrl,
} = /** @type {HTMLElement} */ (document.querySelector("script[data-table-url]")).dataset;

navigator.serviceWorker
  ?.register(worker)
  .then(() => navigator.serviceWorker.ready)
  .then(({ active }) => active?.postMessage({ home: tableUrl, isSuggested: true, release, days: [dayUrl] }))
  .catch(() => {});
