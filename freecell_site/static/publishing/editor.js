// @ts-check
// The article's form in the admin. What is typed stays in this browser until the site has saved it,
// since a save can meet a dropped connection, an ended session or a database that is down.

const PREFIX = "admin.unsaved.";
const KEPT_FIELDS = ["title", "language", "text", "description", "slug"];

/** @typedef {{ place: string, at: number, values: Record<string, string> }} Copy */

/** @param {HTMLFormElement} form @param {string} name */
const fieldOf = (form, name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));

/** @param {HTMLFormElement} form @returns {Record<string, string>} */
const valuesOf = (form) => Object.fromEntries(KEPT_FIELDS.map((name) => [name, fieldOf(form, name)?.value ?? ""]));

/** The newest first. Drops those that have been saved. @param {string[]} saved @returns {[string, Copy][]} */
function storedCopies(saved) {
  for (const id of saved) localStorage.removeItem(PREFIX + id);
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => /** @type {[string, Copy]} */ ([key, JSON.parse(localStorage[key])]))
    .sort(([, a], [, b]) => b.at - a.at);
}

/** @param {HTMLFormElement} form @param {HTMLElement} offer */
function keepCopies(form, offer) {
  const id = /** @type {HTMLInputElement} */ (fieldOf(form, "copy_id"));
  const place = `${offer.dataset.user} ${location.pathname}`;
  const [bringBack, throwAway] = offer.querySelectorAll("input");
  let isSent = false;

  function keep() {
    // After Back, the page may still have the id of a copy that has been saved.
    if (isSent) {
      localStorage.removeItem(PREFIX + id.value);
      id.value = Math.random().toString(36).slice(2);
    }
    isSent = false;
    localStorage.setItem(PREFIX + id.value, JSON.stringify({ place, at: Date.now(), values: valuesOf(form) }));
  }

  function offerNext() {
    const shown = JSON.stringify(valuesOf(form));
    const [key, copy] =
      storedCopies((offer.dataset.saved ?? "").split(" ")).find(
        ([key, copy]) => copy.place === place && key !== PREFIX + id.value && JSON.stringify(copy.values) !== shown,
      ) ?? [];
    offer.hidden = !copy;
    if (!key || !copy) return;
    const label = /** @type {HTMLElement} */ (offer.querySelector("b"));
    const words = (copy.values.title || copy.values.text).slice(0, 60);
    label.textContent = `“${words}”, ${new Date(copy.at).toLocaleString("en-GB")}`;
    throwAway.onclick = () => {
      localStorage.removeItem(key);
      offerNext();
    };
    bringBack.onclick = () => {
      // What has been typed meanwhile stays as a copy of its own, and is offered in its turn.
      id.value = key.slice(PREFIX.length);
      isSent = false;
      for (const name of KEPT_FIELDS) {
        const field = fieldOf(form, name);
        if (field) field.value = copy.values[name];
      }
      form.dispatchEvent(new Event("input"));
      offerNext();
    };
  }

  offerNext();
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.submitter?.hasAttribute("formtarget")) return;
    // A browser that has refilled the form by itself has left the text under an earlier id.
    const sent = JSON.stringify(valuesOf(form));
    for (const [key, copy] of storedCopies([]))
      if (copy.place === place && JSON.stringify(copy.values) === sent) localStorage.removeItem(key);
    isSent = false;
    keep();
    isSent = true;
  });
}

/** @param {HTMLFormElement} form @param {number} mostBytes */
function watchLength(form, mostBytes) {
  const text = /** @type {HTMLInputElement} */ (fieldOf(form, "text"));
  const tooLarge = /** @type {HTMLElement} */ (document.getElementById("too-large"));
  const limit = Number(text.dataset.limit);
  const count = Object.assign(document.createElement("span"), { className: "character-count" });
  document.getElementById("id_text_helptext")?.append(count);

  function show() {
    const length = [...text.value].length;
    count.textContent = `${length.toLocaleString("en")} of ${limit.toLocaleString("en")} characters`;
    count.classList.toggle("over", length > limit);
  }
  show();
  form.addEventListener("input", show);
  // The site refuses such a request unread, and so could not give the text back.
  form.addEventListener("submit", (event) => {
    const sent = Object.values(valuesOf(form)).join("").replaceAll("\n", "\r\n");
    tooLarge.hidden = new Blob([sent]).size <= mostBytes;
    if (tooLarge.hidden) return;
    event.preventDefault();
    tooLarge.scrollIntoView({ block: "center" });
  });
}

addEventListener("DOMContentLoaded", () => {
  const offer = document.getElementById("safety-copy");
  const form = offer?.closest("form");
  if (!offer || !form) return;
  watchLength(form, Number(offer.dataset.mostBytes));
  try {
    keepCopies(form, offer);
  } catch {
    // A browser that allows no storage still has the form.
  }
});
