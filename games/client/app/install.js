// @ts-check
// Offers to install the site.

import { hit } from "../board/elements.js";

export function bindInstall() {
  const root = document.documentElement.classList;
  /** @type {(Event & { prompt?: () => void }) | null} */
  let offer = null;
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // The browser's own bar would cover the controls.
    offer = event;
    root.add("installable");
  });
  addEventListener("appinstalled", () => root.remove("installable"));
  addEventListener("click", (event) => {
    if (!hit(event, '[data-action="install"]')) return;
    offer?.prompt?.();
    root.remove("installable"); // An offer can be taken up once.
  });
}
