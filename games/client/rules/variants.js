// @ts-check
// A variant is a game and its parameters, which come from the server.

import { freecell } from "./freecell.js";
import { klondike } from "./klondike.js";
import { spider } from "./spider.js";

/**
 * @typedef {object} Variant
 * @property {string} name
 * @property {keyof typeof GAMES} game
 * @property {number} deckSize
 * @property {number} pace
 * @property {number[]} lostHands
 * @property {number} [cells]
 * @property {number} [turn]
 * @property {string} [suits]
 */

const GAMES = { freecell, klondike, spider };

/** @param {Variant} variant */
export const rulesOf = (variant, hasAutoplay = true) => GAMES[variant.game]({ ...variant, hasAutoplay });
