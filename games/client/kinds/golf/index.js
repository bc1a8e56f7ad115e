// @ts-check

import { register } from "../../rules/variants.js";
import { bindTable } from "../../widgets/chain.js";
import { golf } from "./rules.js";

register("golf", () => ({ ...golf(), bindTable }));
