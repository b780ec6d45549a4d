// The options unfold under one prompt at a time, so the two stay close however long the lists are.

import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { draggable, grip, instruction, sendButton } from "../screens/controls.js";
import { quoted, sizeClass } from "../screens/parts.js";

/** @import { Content, Kind, Question } from "../types" */
/** @typedef {{picks: number[], open: number}} Draft */

const NONE = -1;

/** @param {Draft} draft */
const answerIn = ({ picks }) => (picks.includes(NONE) ? undefined : picks);

/** @type {(question: Question, picks: number[]) => Content[]} */
const describe = ({ prompts = [], options = [] }, picks) =>
  // Translators: a pair in a matching question. Turn the arrow round in a right-to-left language.
  picks.map((pick, row) => format(_("%s → %s"), quoted(prompts[row], { class: "asked" }), quoted(options[pick])));

/** @param {number} row */
function goTo(row) {
  const target = document.getElementById(row === NONE ? "send" : `prompt-${row}`);
  target?.focus({ preventScroll: true });
  target?.closest("li")?.scrollIntoView({ block: "nearest" });
  target?.scrollIntoView({ block: "nearest" });
}

/** @type {Kind<number[], number[], Draft>} */
export const match = {
  input({ prompts = [], options = [] }, { draft = { picks: prompts.map(() => NONE), open: 0 }, write, submit }) {
    const { picks, open } = draft;

    /** @type {(row: number, option: number) => void} */
    function pair(row, option) {
      const paired = picks.map((pick, index) => (index === row ? option : pick));
      const next = paired.includes(NONE, open) ? paired.indexOf(NONE, open) : paired.indexOf(NONE);
      write({ picks: paired, open: next });
      goTo(next);
    }

    /** @param {number} row */
    function toggle(row) {
      write({ picks, open: row === open ? NONE : row });
      goTo(row);
    }

    const choices = h("div", { class: "choices", role: "group", "aria-labelledby": `prompt-${open}` },
      options.map((text, option) => h("button", {
        type: "button",
        class: picks.includes(option) && "used",
        onclick: () => pair(open, option),
        ...draggable((row) => pair(row, option)),
      }, grip(), quoted(text))));

    /** @type {(text: string, row: number) => Content} */
    const prompt = (text, row) => h("button", {
      type: "button",
      id: `prompt-${row}`,
      class: "prompt",
      "aria-expanded": String(row === open),
      onclick: () => toggle(row),
    }, h("span", {}, quoted(text), " ", picks[row] === NONE
      ? h("span", { class: "slot empty" }, _("Choose"))
      : quoted(options[picks[row]], { class: "slot" })));

    const matched = picks.filter((pick) => pick !== NONE).length;
    return [
      instruction(_("Tap or drag a match for each")),
      h("ul", { class: `rows match ${sizeClass(...prompts, ...options)}` },
        prompts.map((text, row) =>
          h("li", { class: row === open && "open" }, prompt(text, row), row === open && choices))),
      sendButton(answerIn(draft), submit, format(_("%s of %s matched"), matched, picks.length)),
    ];
  },
  answerIn,
  describe,
  describeKey: (question, { correct }) => describe(question, correct),
  check: (_question, picks, { correct }) => picks.map((pick, row) => pick === correct[row]),
};
