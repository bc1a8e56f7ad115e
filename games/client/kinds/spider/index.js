// @ts-check

import { register } from "../../rules/variants.js";
import { spider } from "./rules.js";

register("spider", spider);
