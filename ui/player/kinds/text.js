import { _ } from "../i18n.js";
import { typedAnswer, typedForm } from "../screens/controls.js";

const MOST_KEYS_SHOWN = 5;

/** @type {import("../types").Kind<string, string[], string>} */
export const text = {
  input: (_question, sheet) => typedForm(sheet, { label: _("Type your answer"), maxlength: 200 }),
  answerIn: typedAnswer,
  describe: (_question, value) => [value],
  describeKey: (_question, { correct }) => correct.slice(0, MOST_KEYS_SHOWN),
};
