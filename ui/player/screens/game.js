// The screens of a seated player, one for each phase.

import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { kindOf } from "../kinds/index.js";
import { belongsTo } from "../outbox.js";
import { button, centred, dots, heading, hint, isolated, mark, picture, quotedHeading, sizeClass } from "./parts.js";
import { finalScreen, resultScreen, standingScreen } from "./results.js";

/** @import { Session } from "../session.js" */
/** @import { Content, Question, QuestionView, Screen, View } from "../types" */

/** @param {View} view */
const lobbyScreen = ({ title, you }) => centred(
  dots(),
  heading(format(_("You’re in, %s"), isolated(you.name)), { class: sizeClass(you.name) }),
  you.alias && h("p", { class: "card alias" }, format(_("On the big screen you are %s"), h("b", {}, you.alias))),
  h("p", { dir: "auto" }, title),
  hint(_("Waiting for your teacher to start")));

/** @param {View} view */
const fetchingScreen = ({ question }) => centred(
  question ? quotedHeading(question.text) : heading(_("One moment…")),
  dots());

const cancelledScreen = () => centred(
  mark("notice"),
  heading(_("Game cancelled")),
  hint(_("Your teacher has stopped this game.")));

/** @param {Session} session */
function countdownScreen(session) {
  const digit = String(Math.max(1, Math.ceil(session.remainingMs() / 1000)));
  return centred(heading(_("Get ready")), h("p", { class: "digit", "data-key": digit, "aria-hidden": "true" }, digit));
}

/** @type {(view: QuestionView, ...rest: Content[]) => Content} */
function prompt({ question }, ...rest) {
  const { input, describeKey } = kindOf(question);
  const stakes = describeKey
    ? [_("No points for this one"), "", _("Double points")][question.weight]
    : input && _("No right or wrong");
  const words = centred(
    stakes && h("p", { class: "tag" }, stakes),
    quotedHeading(question.text),
    question.audio && h("p", { class: "tag" }, _("Listen to the clip")),
    rest);
  return question.picture ? h("div", { class: "illustrated" }, words, picture(question.picture)) : words;
}

/** @param {QuestionView} view */
function readingScreen(view) {
  const { question } = view;
  if (!kindOf(question).input) return { key: "", content: prompt(view) };
  return {
    key: "",
    announcement: format(_("Question %s of %s"), question.index + 1, question.total),
    content: prompt(view, hint(_("Get ready to answer"))),
  };
}

/** @type {(question: Question, value: unknown) => Content} */
function reminder(question, value) {
  const lines = kindOf(question).describe(question, value).map(isolated);
  if (lines.length > 1) {
    return h("ul", { class: "small", "aria-label": _("Your answer") }, lines.map((line) => h("li", {}, line)));
  }
  return h("p", { class: "small" }, format(question.options ? _("You chose %s") : _("You wrote %s"), lines));
}

/** @type {(session: Session, view: QuestionView) => Screen} */
function answeringScreen(session, view) {
  const { question, you, paused } = view;
  const answer = belongsTo(session.seat?.answer, view) ? session.seat?.answer : undefined;

  /** @type {(key: string, symbol: Content, title: string, detail: string) => Screen} */
  const sent = (key, symbol, title, detail) => {
    const value = you.answered ? you.value : answer?.value;
    return { key, content: centred(symbol, heading(title), hint(detail), reminder(question, value)) };
  };

  if (you.answered) return sent("saved", dots(), _("Answer saved"), _("Waiting for the others"));
  if (answer?.late) return sent("late", mark("missed"), _("Too late"), _("Your answer arrived after time was up."));
  if (answer && paused) {
    return sent("kept", mark("paused"), _("Not sent yet"), _("Your answer will go when the game carries on."));
  }
  if (answer && session.link.health !== "up") {
    return sent("kept", mark("sending"), _("Not sent yet"), _("Your answer will go as soon as you are back online."));
  }
  if (answer) return sent("sending", mark("sending"), _("Sending…"), _("Keep this page open"));

  const draft = session.draft();
  const controls = kindOf(question).input?.(question, {
    draft: draft?.value,
    refused: Boolean(draft?.refused),
    write: (value) => session.writeDraft(view, value),
    submit: (value) => session.answer(view, value),
  });
  return {
    key: "open",
    announcement: _("Answer now"),
    content: [prompt(view), h("fieldset", { disabled: paused, "aria-label": _("Your answer") }, controls)],
  };
}

/** @type {(session: Session, view: View) => Screen} */
function phaseScreen(session, view) {
  const asked = /** @type {QuestionView} */ (view);
  // Never where a last-moment tap on an option could land on it.
  const notYou = button(_("Not you?"), () => session.askName(), "quiet");
  const anotherGame = button(_("Join another game"), () => session.askPin(), "secondary");

  switch (view.phase) {
    case "lobby":
      return { key: "", content: [lobbyScreen(view), notYou] };
    case "countdown":
      return { key: "", content: countdownScreen(session) };
    case "question":
      return readingScreen(asked);
    case "answering":
      return answeringScreen(session, asked);
    case "result":
      return { key: "", content: resultScreen(asked, belongsTo(session.seat?.answer, view), Boolean(session.draft())) };
    case "leaderboard":
      return { key: "", content: [standingScreen(asked), notYou] };
    case "finished":
      return { key: "", content: [finalScreen(view), anotherGame, notYou] };
    case "cancelled":
      return { key: "", content: [cancelledScreen(), anotherGame] };
  }
}

/** @type {(session: Session, view: View) => Screen} */
export function gameScreen(session, view) {
  const fetched = [view, ...(view.review ?? [])].every(({ question }) => !question || kindOf(question));
  const screen = fetched ? phaseScreen(session, view) : { key: "fetching", content: fetchingScreen(view) };
  return { ...screen, key: [view.game, view.question?.round, view.phase, screen.key].join() };
}
