import { boolean } from "./boolean.js";
import { choice } from "./choice.js";

/** @import { Kind, Question } from "../types" */

/** @type {Record<string, Kind>} */
const KINDS = { boolean, choice };

/** @param {Question} question */
export const kindOf = (question) => KINDS[question.kind];
