import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { typedAnswer, typedForm } from "../screens/controls.js";

/** @import { Content, Kind, Sheet } from "../types" */

/** @param {string} text */
const leftToRight = (text) => h("span", { dir: "ltr" }, text);

/** @param {HTMLInputElement} field */
function toggleMinus(field) {
  const negative = /^[-−]/.test(field.value);
  const caret = Math.max(0, Number(field.selectionEnd) + (negative ? -1 : 1));
  field.setRangeText(negative ? "" : "-", 0, negative ? 1 : 0);
  field.setSelectionRange(caret, caret);
}

/** @param {HTMLInputElement} field */
const insertComma = (field) => field.setRangeText(",", Number(field.selectionStart), Number(field.selectionEnd), "end");

/** @type {(sheet: Sheet<string, string>, face: string, name: string, edit: typeof insertComma) => Content} */
const key = ({ write }, face, name, edit) => h("button", {
  type: "button",
  class: "secondary",
  "aria-label": name,
  // Taking the focus would put the keyboard away.
  onmousedown: (event) => event.preventDefault(),
  onclick: ({ currentTarget: { form: { entry } } }) => {
    edit(entry);
    entry.focus();
    write(entry.value);
  },
}, face);

/** @type {Kind<string, number, string>} */
export const number = {
  input: (_question, sheet) => typedForm(sheet, {
    label: _("Type a number"),
    advice: _("Use digits only, like 10 or −2.5, with no words or units."),
    // The number pad of iOS has no minus, and a comma only in some regions.
    keys: [key(sheet, "+/−", _("Minus sign"), toggleMinus), key(sheet, ",", _("Comma"), insertComma)],
    maxlength: 40,
    inputmode: "decimal",
    dir: "ltr",
  }),
  answerIn: typedAnswer,
  describe: (_question, value) => [leftToRight(value)],
  // Not format(), which would round the key and put a comma in a year.
  describeKey: (_question, { correct, tolerance }) =>
    [leftToRight(`${correct}${tolerance ? ` ± ${tolerance}` : ""}`.replace(/-/g, "−"))],
};
