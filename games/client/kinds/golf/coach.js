// @ts-check

export { coach } from "../../solver/chains.js";
