import { tiles, withCode } from "../screens/parts.js";

/** @type {import("../types").Kind<number, number[]>} */
export const choice = {
  input: ({ options = [] }, { submit }) => tiles(options, submit),
  describe: ({ options = [] }, index) => [withCode(options[index])],
  describeKey: ({ options = [] }, { correct }) => correct.map((index) => withCode(options[index])),
};
