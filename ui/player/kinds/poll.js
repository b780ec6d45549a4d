import { choice } from "./choice.js";

/** @type {import("../types").Kind<number>} */
export const poll = { input: choice.input, describe: choice.describe };
