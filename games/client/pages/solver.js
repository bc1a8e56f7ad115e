// @ts-check
// The solver's form: which of the number and the position is newer, and text that outlasts a change of language.

const DRAFT = "solitaire.solver-draft";
const form = /** @type {HTMLFormElement} */ (document.querySelector("#question"));
/** @param {string} name */
const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

for (const name of ["hand", "board"])
  field(name).addEventListener("input", () => {
    field("newer").value = name;
  });

/** With storage switched off, only text that was never sent is lost. @param {(storage: Storage) => void} act */
function withStorage(act) {
  try {
    act(sessionStorage);
  } catch {}
}

for (const link of document.querySelectorAll("a[hreflang]"))
  link.addEventListener("click", () => {
    const texts = ["hand", "board", "solution", "newer"].map((name) => [name, field(name).value]);
    withStorage((storage) => storage.setItem(DRAFT, JSON.stringify(texts)));
  });

withStorage((storage) => {
  for (const [name, text] of JSON.parse(storage.getItem(DRAFT) ?? "[]")) field(name).value = text;
  storage.removeItem(DRAFT);
});
