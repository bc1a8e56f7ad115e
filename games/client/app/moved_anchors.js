// @ts-check
// Takes a link to a chapter that used to be under the table on to that chapter's page.

export function followMovedAnchor() {
  const link = document.getElementById(location.hash.slice(1))?.closest("[data-moved]")?.querySelector("a");
  if (link) location.replace(link.href + location.hash);
}
