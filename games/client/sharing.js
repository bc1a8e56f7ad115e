// Opening a share panel also offers its link: on the phone's share sheet, or else on the clipboard.

async function share(panel) {
  const link = panel.querySelector("a");
  const status = panel.querySelector("[role=status]");
  status.textContent = "";
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      return await navigator.share({ text: panel.dataset.share, url: link.href });
    }
    await navigator.clipboard.writeText(link.href);
    status.textContent = status.dataset.copied;
  } catch {
    // The link is in view, and selected for copying by hand.
    getSelection().selectAllChildren(link);
  }
}

addEventListener("click", (event) => {
  const panel = event.target.closest?.("[data-share] summary")?.parentElement;
  if (!panel) return;
  event.preventDefault();
  panel.open = true;
  share(panel);
});
