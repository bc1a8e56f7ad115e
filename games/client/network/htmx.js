// @ts-check
// htmx carries every change to the server. The table is playable without it, so it is fetched at the first input.

const PATIENCE_MS = 10000;

/** Resolves once the page has all that it asked for. htmx does not start if it arrives just before that. */
export const pageLoaded = () =>
  new Promise((resolve) => (document.readyState === "complete" ? resolve(null) : addEventListener("load", resolve)));

/** A new task, which browsers run after the frame that answers an input. Unlike a timer, it is not held back in a hidden tab. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** @param {string} src @returns {() => Promise<typeof htmx>} It may be called again after a failure. */
export function htmxLoader(src) {
  /** @type {Promise<unknown> | null} */
  let loading = null;

  const fetchScript = () =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
      setTimeout(onerror, PATIENCE_MS);
    });

  return async () => {
    if ("htmx" in window) return htmx;
    loading ??= pageLoaded()
      .then(fetchScript)
      .finally(() => {
        loading = null;
      });
    await loading;
    return htmx;
  };
}
