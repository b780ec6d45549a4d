import { _ } from "../i18n.js";
import { tiles } from "../screens/parts.js";

/** @param {boolean} value */
const word = (value) => (value ? _("True") : _("False"));

/** @type {import("../types").Kind<boolean, boolean>} */
export const boolean = {
  input: (_question, { submit }) => tiles({ options: [word(true), word(false)] }, (index) => submit(index === 0)),
  describe: (_question, value) => [word(value)],
  describeKey: (_question, { correct }) => [word(correct)],
};
