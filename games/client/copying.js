// The button that copies a solution's notation.

const copy = document.querySelector("[data-copy]");
if (copy) {
  const text = document.querySelector("[data-solution]");
  copy.hidden = false;
  copy.addEventListener("click", async () => {
    // Where the clipboard is closed to the page, the text is at least selected.
    getSelection().selectAllChildren(text);
    const copying = navigator.clipboard?.writeText(text.textContent);
    await copying?.then(() => (copy.textContent = copy.dataset.copy)).catch(() => {});
  });
}
