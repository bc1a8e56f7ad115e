// @ts-check
// When a form or a download cannot reach the site, the service worker keeps the page. This says why,
// under whatever was pressed. Every page away from the table has it.

import { DOWNLOAD } from "../app/download.js";

const notice = /** @type {HTMLElement} */ (document.querySelector("#unsent"));
const workers = navigator.serviceWorker;
/** @type {Element | null} */
let pressed = null;

function explain() {
  if (!pressed) return; // The worker tells every tab.
  pressed.after(notice);
  pressed = null;
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
  dispatchEvent(new Event("unsent"));
}

/** @param {Event} event @param {Element | null} place */
function send(event, place) {
  if (event.defaultPrevented) return;
  pressed = place;
  notice.hidden = true;
  // A browser that has no worker knows at least this.
  if (navigator.onLine || workers?.controller) return;
  event.preventDefault();
  explain();
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") === "post") send(event, event.submitter?.closest("p, .field") ?? form);
});
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (link && DOWNLOAD.test(link.pathname)) send(event, link.closest("p, form") ?? link);
});
workers?.addEventListener("message", ({ data }) => data === "unsent" && explain());

// A link in a message may bring a newcomer to a form before any table.
if (document.querySelector('main form[method="post"]:not(#announcement)') && !workers?.controller)
  workers?.register(`${notice.dataset.worker}`).catch(() => {});
