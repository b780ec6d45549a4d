import { tiles, withCode } from "../screens/parts.js";

/** @type {import("../types").Kind<number, number[]>} */
export const choice = {
  input: (question, { submit }) => tiles(question, submit),
  describe: ({ options = [] }, index) => [withCode(options[index])],
  describeKey: ({ options = [] }, { correct }) => correct.map((index) => withCode(options[index])),
};
