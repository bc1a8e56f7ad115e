// @ts-check

import { register } from "../../rules/variants.js";
import { klondike } from "./rules.js";

register("klondike", klondike);
