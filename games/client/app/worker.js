// @ts-check
// The service worker. It stores the tables, and serves them when the site is down, slow or hanging.
// Each release and language has a cache of its own, so pages and their files change together.

import { todaysUrl, withOpened } from "./dailies.js";
import { DOWNLOAD } from "./download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// A link that hangs is commoner than one that is down, so a page that has a stand-in never waits long.
const BRIEF_MS = 1200;
// The stored hand of the day may be yesterday's.
const DAILY_MS = 4000;
const PATIENT_MS = 10000;
// The page that a redirect leads to must not wait all over again.
const GIVEN_UP_MS = 1000;
// An open page may still ask for the files of the release before.
const RELEASES_KEPT = 2;
// Of each variant.
const DAYS_KEPT = 7;
// The proxy's answers. A 503 is the site's own page, which says more.
const SITE_IS_DOWN = [502, 504];
const DAY = /\/daily\/[\d-]+\/$/;
// No game's name is so short.
const LANGUAGE = /^\/[a-z]{2,3}(-[a-z]{2,4})?(?=\/|$)/;

/** @type {Map<string, Promise<any>>} */
const storing = new Map();
let redirectedAt = -Infinity;

/** @param {string} path */
const languageOf = (path) => path.split("/")[1];

/** The newest first. */
const packNames = async (language = "") =>
  (await caches.keys()).filter((name) => name.startsWith(`pack/${language && `${language}/`}`)).reverse();

/** @param {string} path */
async function stored(path) {
  for (const cacheName of await packNames()) {
    const response = await caches.match(path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

/** The table that was opened last, which also gives the language. */
const home = async () => (await caches.match("/", { cacheName: "home" }))?.text();

/** @param {string} language @param {string} release Empty for whichever is stored. */
async function download(language, release) {
  const url = `/${language}/offline/pack/`;
  for (const cacheName of await packNames(language)) {
    if (cacheName.endsWith(release) && (await caches.match(url, { cacheName }))) return caches.open(cacheName);
  }
  const response = await fetch(url, { credentials: "omit" });
  /** @type {{ release: string, files: string[], pages: Record<string, [type: string, body: string]> }} */
  const pack = await response.json();
  const cache = await caches.open(`pack/${language}/${pack.release}`);
  // The files go first, so that no page is ever found without them. The pack's own URL marks the end.
  await Promise.all(pack.files.map(async (file) => (await cache.match(file, { ignoreVary: true })) ?? cache.add(file)));
  for (const [path, [type, body]] of Object.entries(pack.pages)) {
    const headers = {
      "Content-Type": type,
      "Content-Security-Policy": response.headers.get("Content-Security-Policy") ?? "",
    };
    await cache.put(path, new Response(body, { headers }));
  }
  await cache.put(url, new Response());
  let kept = 0;
  for (const cacheName of [...(await packNames(language)), "offline"]) {
    const isWhole = await caches.match(url, { cacheName });
    if (!isWhole || ++kept > RELEASES_KEPT) await caches.delete(cacheName);
  }
  return cache;
}

/** Whoever asks while it is under way shares it. @template T @param {string} key @param {() => Promise<T>} store @returns {Promise<T>} */
function shared(key, store) {
  const work = storing.get(key) ?? store().finally(() => storing.delete(key));
  storing.set(key, work);
  return work;
}

/** @param {string} language @param {string} release */
const storePack = (language, release) => shared(language + release, () => download(language, release));

/** A page with no table only suggests a home. @param {{ home: string, release: string, days: string[], isSuggested?: boolean }} request */
async function keep({ home: table, release, days, isSuggested }) {
  if (!isSuggested || !(await home())) await (await caches.open("home")).put("/", new Response(table));
  await keepDays(await storePack(languageOf(table), release), days);
}

/** Only a table that has come from the site knows what day it is. @param {Cache} cache @param {Response} table */
async function keepToday(cache, table) {
  const [variant, today] = table.headers.get("Table")?.split(" ") ?? [];
  if (!today) return;
  const notes = await caches.open("home");
  const variants = withOpened((await (await notes.match("/opened"))?.json()) ?? [], variant);
  await notes.put("/opened", new Response(JSON.stringify(variants)));
  const days = variants.map((one) => todaysUrl(one, today));
  await keepDays(cache, days);
}

/** @param {Cache} cache @param {string} day */
async function downloadDay(cache, day) {
  if (await cache.match(day, { ignoreVary: true })) return;
  const page = await fetch(`${day}?stored`, { credentials: "omit" });
  if (page.ok) await cache.put(day, page);
}

/** @param {Cache} cache @param {string[]} days */
async function keepDays(cache, days) {
  for (const day of days) await shared(day, () => downloadDay(cache, day));
  const kept = (await cache.keys()).map(({ url }) => url).filter((url) => DAY.test(url));
  for (const [index, url] of kept.entries()) {
    const later = kept.slice(index + 1).filter((one) => one.replace(DAY, "") === url.replace(DAY, ""));
    if (later.length >= DAYS_KEPT) await cache.delete(url, { ignoreVary: true });
  }
}

/** @param {string} path */
async function latestDay(path) {
  const keys = await Promise.all((await packNames()).map(async (name) => (await caches.open(name)).keys()));
  const days = keys
    .flat()
    .map(({ url }) => new URL(url).pathname)
    .filter((one) => one.startsWith(path) && DAY.test(one));
  return stored(days.sort().at(-1) ?? path);
}

/** One page stands in for every hand of its variant. @param {string} path */
function standIn(path) {
  // FreeCell's days are stored under the URLs that name no variant.
  const usual = path.replace(/\/?$/, "/").replace("/freecell/daily/", "/daily/");
  return usual.endsWith("/daily/") ? latestDay(usual) : stored(usual.replace(/\/0*[1-9]\d{0,4}\/$/, "/"));
}

/** What to show if the site does not answer, and how long to wait for it. @param {Request} request @returns {Promise<[Response | undefined, number]>} */
async function fallback({ url, referrer }) {
  const { pathname, search } = new URL(url);
  // Whoever asks for the new day's hand has the old one already.
  const page = search === "?new" ? undefined : await standIn(pathname);
  if (page) return [page, pathname.endsWith("/daily/") ? DAILY_MS : BRIEF_MS];
  const last = await home();
  if (!last || !(await stored(last))) return [await caches.match("/", { cacheName: "offline" }), PATIENT_MS];
  const prefix = `/${languageOf(last)}`;
  if (["/", prefix, `${prefix}/`].includes(pathname)) return [Response.redirect(last), BRIEF_MS];
  // A link with no language, or with one that is not stored.
  if (await standIn(prefix + pathname)) return [Response.redirect(prefix + pathname), BRIEF_MS];
  const translated = pathname.replace(LANGUAGE, prefix);
  // The site's own language switch must say that it cannot work, not seem to do nothing.
  const isSwitch = referrer.startsWith(location.origin);
  if (translated !== pathname && !isSwitch && (await standIn(translated)))
    return [Response.redirect(translated), PATIENT_MS];
  return [(await stored(`/${languageOf(pathname)}/offline/`)) ?? (await stored(`${prefix}/offline/`)), PATIENT_MS];
}

/** The whole of a table's page, with its release's files at hand. @param {FetchEvent} event */
async function fetchWhole(event) {
  const response = await fetch(event.request);
  if (response.status >= 500) throw new Error(response.statusText);
  const page = await response.clone().text();
  const release = /data-release="(\w+)"/.exec(page)?.[1];
  const cache = release && (await storePack(languageOf(new URL(event.request.url).pathname), release).catch(() => {}));
  if (cache) event.waitUntil(keepToday(cache, response).catch(() => {}));
  return response;
}

/** @param {FetchEvent} event */
async function networkFirst(event) {
  const [spare, patience] = await fallback(event.request).catch(() => /** @type {const} */ ([undefined, 0]));
  if (!spare) return fetch(event.request);
  const isBrief = patience < PATIENT_MS;
  const fresh = isBrief ? fetchWhole(event) : fetch(event.request);
  event.waitUntil(fresh.catch(() => {}));
  // The page for no connection reloads when the site answers at all, and must then let a slow link finish.
  if (!isBrief && ["reload", "no-cache"].includes(event.request.cache)) return fresh.catch(() => spare);
  const wait = isBrief && performance.now() - redirectedAt < GIVEN_UP_MS ? 0 : patience;
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, wait));
  const answer = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (!answer && spare.status === 302) redirectedAt = performance.now();
  return answer ?? spare;
}

/** An empty answer leaves the page and its text on the screen, in place of an error page. @param {Request} request */
async function sendOrStay(request) {
  // Back asks the browser's cache for a post's answer, and one that came through here is not in it.
  if (request.method === "POST" && ["only-if-cached", "force-cache"].includes(request.cache)) {
    const form = new URL(request.url);
    form.searchParams.set("back", "");
    return Response.redirect(form, 303);
  }
  const response = await fetch(request).catch(() => undefined);
  if (response && !SITE_IS_DOWN.includes(response.status)) return response;
  // A second press cancels the first.
  if (!request.signal.aborted) for (const page of await worker.clients.matchAll()) page.postMessage("unsent");
  return new Response(null, { status: 204 });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data) event.waitUntil(keep(event.data).catch(() => {}));
  else worker.skipWaiting();
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (pathname.startsWith("/admin/")) return;
  if (request.mode === "navigate" && (request.method === "POST" || DOWNLOAD.test(pathname)))
    return event.respondWith(sendOrStay(request));
  if (request.method !== "GET") return;
  if (pathname.startsWith("/static/") || pathname.endsWith("/hint-words/"))
    event.respondWith(
      stored(pathname)
        .catch(() => undefined)
        .then((file) => file ?? fetch(request)),
    );
  else if (request.mode === "navigate" || pathname.endsWith("/proven/")) event.respondWith(networkFirst(event));
});
