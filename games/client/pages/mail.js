// Keeps the code page's account of the email true, without touching a half-typed code.

const POLL_MS = 3000;
const region = document.querySelector("[data-progress]");
let timer = setTimeout(check, POLL_MS);
let isSending = false;

async function fetchState() {
  const page = await (await fetch(region.dataset.progress)).text();
  return new DOMParser().parseFromString(page, "text/html").querySelector("[data-state]");
}

async function check() {
  const found = document.hidden ? null : await fetchState().catch(() => null);
  const state = found?.dataset.state;
  // The form's own answer may be on its way, and then its page knows better.
  if (found && !isSending && found.textContent !== region.firstElementChild.textContent) {
    if (state === "signed-in" || state === "expired") return location.replace(location.pathname);
    region.replaceChildren(found);
  }
  clearTimeout(timer);
  timer = setTimeout(check, POLL_MS);
}

addEventListener("submit", () => (isSending = true), true);
for (const type of ["pageshow", "unsent"]) addEventListener(type, () => (isSending = false));
// On a phone, this is the return from the mail app.
document.addEventListener("visibilitychange", check);
