import { tiles } from "../screens/parts.js";

/** @type {import("../types").Kind<number, number[]>} */
export const choice = {
  input: ({ options = [] }, submit) => tiles(options, submit),
  describe: ({ options = [] }, index) => options[index],
  describeKey: ({ options = [] }, indexes) => indexes.map((index) => options[index]),
};
