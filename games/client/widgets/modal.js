// @ts-check
// Opens a dialog that keeps the keyboard and screen readers inside it. `showModal()` would do that
// by making the page inert, which restyles every card and the whole guide, and again as it closes.

import { all, hit } from "../board/elements.js";

const STOPS = "a[href], button, input, select, summary, [tabindex]";
const FOLDED = "details:not([open]) > :not(summary), :disabled";

/** @type {Element[]} */
const muted = [];
/** Hears Android's Back button. @type {CloseWatcher | undefined} */
let watcher;

/** @returns {HTMLDialogElement | null} */
export const openDialog = () => document.querySelector("dialog[open]");

/** All that lies beside the element, or beside what holds it. @param {Element | null} inner @returns {Element[]} */
const around = (inner) =>
  inner?.parentElement && inner !== document.body
    ? [...inner.parentElement.children].filter((one) => one !== inner).concat(around(inner.parentElement))
    : [];

/** Hides from screen readers all but the open dialog. Call it too when one is removed from the page. */
export function followDialog() {
  const dialog = openDialog();
  for (const element of muted.splice(0)) element.removeAttribute("aria-hidden");
  muted.push(...around(dialog).filter((one) => !one.hasAttribute("aria-hidden")));
  for (const element of muted) element.setAttribute("aria-hidden", "true");
  watcher?.destroy();
  watcher = dialog && window.CloseWatcher ? new window.CloseWatcher() : undefined;
  watcher?.addEventListener("close", () => dialog?.close());
}

/** @param {HTMLDialogElement} dialog */
export function showDialog(dialog) {
  if (dialog.open) return;
  openDialog()?.close();
  const opener = document.activeElement;
  dialog.setAttribute("aria-modal", "true");
  dialog.show();
  followDialog();
  dialog.onclose = () => {
    followDialog();
    const isLost = document.activeElement === document.body || dialog.contains(document.activeElement);
    if (isLost && !dialog.open && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}

/** @param {KeyboardEvent} event @param {HTMLDialogElement} dialog */
function keepTabInside(event, dialog) {
  const stops = all(dialog, STOPS).filter((stop) => stop.tabIndex >= 0 && !stop.closest(FOLDED) && stop.offsetParent);
  const [first, last] = event.shiftKey ? [stops.at(-1), stops[0]] : [stops[0], stops.at(-1)];
  // A group of radio buttons is one stop.
  const isLast = last && (event.target === last || hit(event, ".options")?.contains(last));
  if (!isLast && hit(event, "dialog")) return;
  event.preventDefault();
  first?.focus();
}

export function bindModal() {
  addEventListener("keydown", (event) => {
    const dialog = event.key === "Tab" || event.key === "Escape" ? openDialog() : null;
    if (!dialog) return;
    if (event.key === "Tab") return keepTabInside(event, dialog);
    event.preventDefault();
    event.stopImmediatePropagation(); // It is not also the key that puts a card back.
    dialog.close();
  });
  // A click beside a dialog closes it. A stray one must not cut a win's short.
  addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    if (!(target instanceof HTMLDialogElement) || target.matches(".win")) return;
    const { left, right, top, bottom } = target.getBoundingClientRect();
    if (x < left || x > right || y < top || y > bottom) target.close();
  });
}
