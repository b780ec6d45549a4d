import { _ } from "../i18n.js";
import { typedAnswer, typedForm } from "../screens/controls.js";

/** @type {import("../types").Kind<string, never, string>} */
export const cloud = {
  input: (_question, sheet) => typedForm(sheet, { label: _("Type a word or two"), maxlength: 40 }),
  answerIn: typedAnswer,
  describe: (_question, value) => [value],
};
