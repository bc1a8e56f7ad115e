// A page that is waiting for the solver's queue asks again when that has answered.

import { searched } from "./searching.js";

const panel = document.querySelector("[data-search]");
searched(panel.dataset.search, () => true, panel.querySelector("progress")).then(() => panel.querySelector(".button").click());
