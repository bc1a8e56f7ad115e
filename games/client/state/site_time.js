// @ts-check
// The time by the site's clock. A phone's own may be years wrong, and may jump after a flat battery.

/** @import { SiteStorage } from "./storage.js" */

const KEY = "time";

/** @param {SiteStorage} storage @param {() => number} readDevice */
export function createSiteTime(storage, readDevice) {
  /** @returns {{ stamp: string, offset: number, latest: number }} */
  const read = () => ({ stamp: "", offset: 0, latest: 0, ...storage.json(KEY) });

  return {
    /** Takes a time that the server has just signed. An older one comes from a page that Back brought up. @param {string} stamp */
    set(stamp) {
      const signed = Number.parseInt(stamp, 10);
      if (signed <= Number.parseInt(read().stamp, 10)) return;
      storage.set(KEY, JSON.stringify({ stamp, offset: signed - readDevice(), latest: signed }));
    },
    /** It never runs back, so games keep the order in which they were played. */
    read() {
      const { stamp, offset, latest } = read();
      const device = readDevice();
      const now = Math.max(device + offset, latest) || device;
      if (now !== device + offset || now > latest + 1000)
        storage.set(KEY, JSON.stringify({ stamp, offset: now - device, latest: now }));
      return { stamp, now };
    },
  };
}
