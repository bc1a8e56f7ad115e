// @ts-check

import { register } from "../../rules/variants.js";
import { freecell } from "./rules.js";

register("freecell", freecell);
