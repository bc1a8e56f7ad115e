// @ts-check
// The plain cookies, through which a stored page tells the server what the player prefers.

const YEAR_SECONDS = 365 * 24 * 3600;

/** @param {string} name */
export const cookie = (name) => new RegExp(`(?:^|; )${name}=([\\w.-]+)`).exec(document.cookie)?.[1] ?? "";

/** Safari keeps a script's cookie for a week only, so the server's is left alone while it is right. @param {string} name @param {string} value */
export function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari and Firefox of the supported age have no cookieStore.
  if (cookie(name) !== value) document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}
