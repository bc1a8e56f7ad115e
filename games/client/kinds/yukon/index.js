// @ts-check

import { register } from "../../rules/variants.js";
import { yukon } from "./rules.js";

register("yukon", yukon);
