// Waits for a long search, filling its progress bar. The caller then asks its question again.

const POLL_MS = 500;
const GIVE_UP_MS = 45000;

export async function searched(address, isWanted, progress = null) {
  const started = performance.now();
  while (isWanted() && performance.now() - started < GIVE_UP_MS) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (progress) progress.value = (performance.now() - started) / 1000;
    const status = await fetch(address).then((response) => response.json()).catch(() => null);
    if (status?.done) break;
  }
  return isWanted();
}
