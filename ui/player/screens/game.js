// The screens of a seated player, one for each phase.

import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { kindOf } from "../kinds/index.js";
import { belongsTo } from "../outbox.js";
import { button, centred, dots, heading, hint, isolated, mark, quotedHeading, sizeClass } from "./parts.js";
import { finalScreen, resultScreen, standingScreen } from "./results.js";

/** @import { Session } from "../session.js" */
/** @import { Content, QuestionView, Screen, View } from "../types" */

/** @param {View} view */
const lobbyScreen = ({ title, you }) => centred(
  dots(),
  heading(format(_("You’re in, %s"), isolated(you.name)), { class: sizeClass(you.name) }),
  you.alias && h("p", { class: "card alias" }, format(_("On the big screen you are %s"), h("b", {}, you.alias))),
  h("p", { dir: "auto" }, title),
  hint(_("Waiting for your teacher to start")));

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
const prompt = ({ question }, ...rest) => centred(
  question.weight === 2 && h("p", { class: "tag" }, _("Double points")),
  question.weight === 0 && h("p", { class: "tag" }, _("No points for this one")),
  quotedHeading(question.text),
  rest);

/** @type {(session: Session, view: QuestionView) => Screen} */
function answeringScreen(session, view) {
  const { question, you, paused } = view;
  const kind = kindOf(question);
  const answer = belongsTo(session.seat?.answer, view) ? session.seat?.answer : undefined;

  /** @type {(key: string, symbol: Content, title: string, detail: string) => Screen} */
  const sent = (key, symbol, title, detail) => {
    const chosen = isolated(kind.describe(question, you.answered ? you.value : answer?.value));
    const reminder = h("p", { class: "small" }, format(_("You chose %s"), chosen));
    return { key, content: centred(symbol, heading(title), hint(detail), reminder) };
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

  const controls = kind.input(question, (value) => session.answer(view, value));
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
      return {
        key: "",
        announcement: format(_("Question %s of %s"), asked.question.index + 1, asked.question.total),
        content: prompt(asked, hint(_("Get ready to answer"))),
      };
    case "answering":
      return answeringScreen(session, asked);
    case "result":
      return { key: "", content: resultScreen(asked, belongsTo(session.seat?.answer, view)) };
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
  const screen = phaseScreen(session, view);
  return { ...screen, key: [view.game, view.question?.round, view.phase, screen.key].join() };
}
