// @ts-check
// Gets the browser ready for a time with no connection.

import { form } from "../dom.js";
import { nextTask, pageLoaded } from "../network/htmx.js";
import { fetchJson } from "../network/json.js";

const NUDGE_MS = 300;

/**
 * If a request wakes the old worker just as it stops for the new one, Chrome tries again only at
 * the next navigation, and may lose that. So a worker that is left waiting is told to ask again.
 * @param {ServiceWorkerRegistration} registration
 */
function hurryReplacement(registration) {
  if (registration.installing) setTimeout(hurryReplacement, NUDGE_MS, registration);
  else setTimeout(() => registration.waiting?.postMessage(null), NUDGE_MS);
}

/** @param {Parts<"setup" | "store" | "hands" | "loadHtmx" | "ownTable">} parts */
export function prepareForOffline({ setup, store, hands, loadHtmx, ownTable }) {
  const { urls } = setup;
  const day = document.querySelector(".occasion[data-url]")?.getAttribute("data-url");
  let hasHands = false;

  // These serve an open tab even where there is no service worker.
  async function fetchExtras() {
    loadHtmx().catch(() => {});
    const choices = !hasHands && (await fetchJson(urls.proven));
    if (choices) hands.setChoices(choices);
    if (choices?.lost) dispatchEvent(new Event("lost-hands-known"));
    hasHands ||= Boolean(choices);
  }

  async function storePages() {
    const workers = navigator.serviceWorker;
    // With no connection this fails, and the worker that is there already will do.
    const registration = await workers.register(urls.worker, { scope: "/" }).catch(() => workers.ready);
    // The newest worker: an earlier release's would not answer, and waking it delays its replacement.
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    worker?.postMessage({ home: ownTable, release: setup.stored ? "" : form.dataset.release, days: day ? [day] : [] });
    hurryReplacement(registration);
  }

  // Without a worker, as on plain http, the open tab still plays on.
  const keepPages = () => storePages().catch(() => {});

  pageLoaded().then(keepPages);
  if (setup.stored) pageLoaded().then(fetchExtras);
  for (const type of ["pointerup", "keyup", "scroll"])
    addEventListener(type, () => nextTask().then(fetchExtras), { once: true });
  store.subscribe(({ link }, before) => {
    if (link === "up" && before.link === "down") fetchExtras().then(keepPages);
  });
}
