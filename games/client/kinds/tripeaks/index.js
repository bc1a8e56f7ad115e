// @ts-check

import { register } from "../../rules/variants.js";
import { bindTable } from "../../widgets/chain.js";
import { tripeaks } from "./rules.js";

register("tripeaks", () => ({ ...tripeaks(), bindTable }));
