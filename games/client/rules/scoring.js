// @ts-check
// Points and the speed bonus.

export const POINTS_PER_CARD = 10;

/** @param {number} points @param {number} pace @param {number} seconds */
export const speedBonus = (points, pace, seconds) => Math.floor((points * pace) / (pace + seconds));
