// @ts-check

import { register } from "../../rules/variants.js";
import { choose } from "./choosing.js";
import { pyramid } from "./rules.js";
import { bindTable } from "./table.js";

register("pyramid", () => ({ ...pyramid(), choose, bindTable }));
