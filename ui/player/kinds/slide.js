/** @type {import("../types").Kind} There is nothing to answer. */
export const slide = { describe: () => [] };
