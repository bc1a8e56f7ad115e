// @ts-check
// The outbox's way to the server, for any page that has one.

/** @import { Receipt } from "../state/outbox.js" */

const PATIENCE_MS = 15000;

/**
 * @param {string} url The server's, with `VARIANT` for the variant.
 * @param {() => boolean} isOwn Whether the games are still those of the person whom the cookies name.
 * @returns {(variant: string, body: URLSearchParams) => Promise<Receipt>}
 */
export const resultPoster = (url, isOwn) => async (variant, body) => {
  if (!isOwn()) return { status: 0 };
  // Read now, because signing in from another tab changes it.
  const headers = { "X-CSRFToken": /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1] ?? "" };
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url.replace("VARIANT", variant), {
      method: "POST",
      body,
      headers,
      signal: request.signal,
    });
    const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
    return {
      status: response.status,
      id: response.headers.get("Play-Id"),
      wasWonBefore: response.headers.has("Won-Before"),
      text: isOurs ? await response.text() : "",
    };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
};
