// @ts-check
// The service worker keeps a form on the screen when the site cannot be reached. This says why.

/** @param {boolean} isUnsent */
function show(isUnsent) {
  const notice = document.querySelector("[data-unsent]");
  notice?.toggleAttribute("hidden", !isUnsent);
  if (isUnsent) notice?.scrollIntoView({ block: "nearest" });
}

navigator.serviceWorker?.addEventListener("message", ({ data }) => data === "unsent" && show(true));
addEventListener("submit", () => show(false));
