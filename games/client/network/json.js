// @ts-check

/** Null if it cannot be had. @param {string} url @param {RequestInit} [request] @returns {Promise<any>} */
export const fetchJson = (url, request) =>
  fetch(url, request)
    .then((response) => response.json())
    .catch(() => null);
