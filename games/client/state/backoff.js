// @ts-check
// Waits between tries, longer after each failure.

const WAITS_MS = [300, 1000, 2000, 4000, 4000, 4000, 8000];

export function createBackoff() {
  let failures = 0;
  let end = () => {};
  return {
    /** @returns {Promise<void>} */
    wait: () =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, WAITS_MS[Math.min(failures++, WAITS_MS.length - 1)]);
        end = () => resolve(clearTimeout(timer));
      }),
    /** Ends a wait that is under way, and makes the next one short. */
    reset() {
      failures = 0;
      end();
    },
  };
}
