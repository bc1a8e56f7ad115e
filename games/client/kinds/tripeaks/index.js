// @ts-check

import { register } from "../../rules/variants.js";
import { tripeaks } from "./rules.js";
import { bindTable } from "./table.js";

register("tripeaks", () => ({ ...tripeaks(), bindTable }));
