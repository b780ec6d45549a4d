import { _ } from "../i18n.js";
import { instruction, sendButton } from "../screens/controls.js";
import { tiles, withCode } from "../screens/parts.js";

/** @import { Content, Kind, Question } from "../types" */

/** @param {number[]} picks */
const answerIn = (picks) => (picks.length > 0 ? picks : undefined);

/** @type {(question: Question, picks: number[]) => Content[]} */
const describe = ({ options = [] }, picks) =>
  options.filter((_option, index) => picks.includes(index)).map(withCode);

/** @type {Kind<number[], number[], number[]>} */
export const multi = {
  input(question, { draft: picks = [], write, submit }) {
    /** @param {number} index */
    const toggle = (index) => write(picks.includes(index) ? picks.filter((pick) => pick !== index) : [...picks, index]);
    return [instruction(_("Pick all that apply")), tiles(question, toggle, picks), sendButton(answerIn(picks), submit)];
  },
  answerIn,
  describe,
  describeKey: (question, { correct }) => describe(question, correct),
  check: (_question, picks, { correct }) => [...picks].sort((a, b) => a - b).map((pick) => correct.includes(pick)),
};
