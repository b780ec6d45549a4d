// How the player did. Nobody is shamed: a miss is as quiet as the page around it, and only good ranks are shown.

import { h } from "../dom.js";
import { _, format, LANGUAGE, ngettext } from "../i18n.js";
import { kindOf } from "../kinds/index.js";
import { centred, heading, hint, isolated, mark, picture, withCode } from "./parts.js";

/** @import { Content, Outcome, Question, QuestionView, Solution, View } from "../types" */

const ordinals = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });

/** @param {View} view */
const showsRank = ({ you, players }) => you.score > 0 && you.rank <= Math.ceil(players / 2);

/** @param {number} rank */
function place(rank) {
  /** @type {Record<string, string>} */
  // Translators: the forms for the CLDR ordinal categories one, two, few and other.
  const forms = { one: _("%sst place"), two: _("%snd place"), few: _("%srd place"), other: _("%sth place") };
  return format(forms[ordinals.select(rank)] ?? forms.other, rank);
}

/** @param {number} score */
const points = (score) => format(ngettext("%s point", "%s points", score), score);

/** @param {View} view */
const chase = ({ you: { ahead } }) =>
  ahead ? format(_("%s behind %s"), ahead.gap, isolated(ahead.name)) : _("You are in the lead");

/** @param {View} view */
const progress = ({ you }) =>
  you.correct > 0
    ? format(ngettext("%s right so far", "%s right so far", you.correct), you.correct)
    : _("Every question is a fresh start");

/** @type {(outcome: Outcome) => [mark: string, words: string]} */
function verdict({ answered, credit, missed }) {
  if (answered && credit === null) return ["heard", _("Thanks for sharing")];
  if (answered && credit === 1) return ["right", _("Correct")];
  if (answered) return credit ? ["partly", _("Partly right")] : ["wrong", _("Not this time")];
  if (missed === "offline") return ["missed", _("You were offline")];
  return ["missed", missed === "joined_late" ? _("Asked before you joined") : _("No answer")];
}

/** @param {boolean} right */
const tick = (right) => h("span", {
  class: right ? "mark right" : "mark wrong",
  role: "img",
  "aria-label": right ? _("Right") : _("Not right"),
});

/** @type {(question: Question, solution: Solution, outcome: Outcome) => Content} */
function answerKey(question, solution, { answered, value, credit }) {
  const kind = kindOf(question);
  const key = credit === 1 ? undefined : kind.describeKey?.(question, solution);
  const checks = answered && key ? kind.check?.(question, value, solution) : undefined;
  return [
    h("h2", { dir: "auto" }, withCode(question.text)),
    h("dl", {},
      answered && [
        h("dt", {}, _("Your answer")),
        kind.describe(question, value).map((line, index) => h("dd", {}, checks && tick(checks[index]), isolated(line))),
      ],
      key && [
        h("dt", {}, ngettext("Right answer", "Right answers", key.length)),
        key.map((line) => h("dd", {}, isolated(line))),
      ]),
    solution.explanation && h("p", { class: "explanation", dir: "auto" }, withCode(solution.explanation)),
  ];
}

/** @type {(view: QuestionView, late: boolean, drafted: boolean) => Content} */
export function resultScreen(view, late, drafted) {
  const { you, question, solution } = view;
  const { points: gained = 0, bonus = 0 } = you;
  const [symbol, words] = verdict(you);
  return [
    centred(
      mark(symbol),
      heading(late ? _("Too late") : words),
      late && hint(_("Your answer did not arrive before time was up.")),
      drafted && !late && !you.answered && hint(_("The question closed before your answer was sent.")),
      gained > 0 && h("p", { class: "gain" }, format("+%s", gained)),
      bonus > 0 && hint(format(_("%s for speed, %s for %s in a row"), gained - bonus, bonus, you.streak)),
      solution && h("div", { class: "card key" }, answerKey(question, solution, you))),
    h("p", { class: "card standing" }, showsRank(view) ? [place(you.rank), " · ", chase(view)] : progress(view)),
  ];
}

/** @param {QuestionView} view */
export function standingScreen(view) {
  const { you, question } = view;
  const left = question.total - question.index - 1;
  const ranked = showsRank(view);
  return centred(
    heading(ranked ? place(you.rank) : _("Keep going")),
    you.score > 0 && h("p", { class: ranked ? "gain" : "" }, points(you.score)),
    hint(ranked ? chase(view) : progress(view)),
    you.streak > 1 && h("p", { class: "tag" }, format(ngettext("%s in a row", "%s in a row", you.streak), you.streak)),
    h("p", { class: "small" }, format(ngettext("%s question to go", "%s questions to go", left), left)));
}

/** @param {View} view */
export function finalScreen(view) {
  const { you, review = [] } = view;
  const ranked = showsRank(view);
  const graded = review.filter(({ question }) => kindOf(question).describeKey);
  const entries = review.map(({ question, solution }, index) => {
    const outcome = you.answers?.[index] ?? { answered: false };
    const [symbol, words] = verdict(outcome);
    return h("li", { class: "card key" },
      h("p", { class: "verdict" },
        mark(symbol),
        h("span", {}, format(_("%s. %s"), question.index + 1, words)),
        Boolean(outcome.points) && h("b", {}, format("+%s", outcome.points))),
      question.picture && picture(question.picture),
      answerKey(question, solution, outcome));
  });
  return [
    centred(
      mark(ranked ? "star" : "flag"),
      heading(ranked ? place(you.rank) : _("Thanks for playing")),
      you.score > 0 && h("p", { class: ranked ? "gain" : "" }, points(you.score)),
      you.correct > 0 && hint(format(_("%s of %s right"), you.correct, graded.length))),
    entries.length > 0 && h("ol", { class: "review", "aria-label": _("Your answers") }, entries),
  ];
}
