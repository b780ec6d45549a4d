// The screens of a player who has no seat, or not yet.

import { h } from "../dom.js";
import { _, format } from "../i18n.js";
import { lastName, seatsIn } from "../seats.js";
import { button, centred, dots, field, heading, hint, isolated, mark, quotedHeading } from "./parts.js";

/** @import { Session, Step } from "../session.js" */
/** @import { Content, Props } from "../types" */

/** @param {string} code */
function problemText(code) {
  /** @type {Record<string, string>} */
  const texts = {
    pin_invalid: _("The PIN has six digits. It is on the big screen."),
    no_room: _("No game has that PIN. Check the big screen."),
    game_over: _("That game is over. Check the big screen for a new PIN."),
    rate_limited: _("Too many tries. Wait a minute, then try again."),
    room_full: _("This game is full. Tell your teacher."),
    room_locked: _("This game is locked. Ask your teacher to let you in."),
    name_missing: _("Type your name first."),
    name_invalid: _("That name will not work. Use 1 to 24 letters, digits or emoji."),
    name_taken: _("Someone here has that name. Try adding your initial."),
    not_approved: _("Your teacher did not agree. Try another name."),
    seat_lost: _("Your place is no longer on this device. Join again to carry on."),
  };
  return texts[code] ?? _("That did not work. Try again.");
}

/** @type {(session: Session, label: string, verb: string, input: Props, submit: (text: string) => void) => Content} */
function form({ busy, problem }, label, verb, input, submit) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (!busy) submit(event.target.entry.value);
  };
  return h("form", { onsubmit },
    h("label", { for: "entry" }, label),
    field(Boolean(problem), { maxlength: 400, enterkeyhint: "go", readonly: busy, ...input }),
    h("p", { id: "problem", role: "alert" }, problem && problemText(problem)),
    h("button", { class: "primary", "aria-disabled": String(busy) }, busy ? _("One moment…") : verb));
}

/** @param {Session} session */
function pinScreen(session) {
  const input = { class: "pin", inputmode: "numeric", dir: "ltr", "data-focus": true };
  return centred(
    h("img", { class: "logo", src: "icon.svg", alt: "" }),
    heading(_("Hands Up")),
    form(session, _("Game PIN"), _("Next"), input, (text) => session.submitPin(text)));
}

/** @param {Session} session */
function nameScreen(session) {
  const { pin, title, typedName, problem } = session;
  const known = seatsIn(pin).filter((seat) => seat.granted);
  const returning = known.length > 0;
  const value = typedName || (returning ? "" : lastName());
  const input = { value, dir: "auto", autocapitalize: "words", "data-focus": !returning && !value };
  return [
    centred(
      quotedHeading(title || _("Hands Up")),
      hint(format(_("PIN %s"), h("span", { dir: "ltr" }, `${pin.slice(0, 3)} ${pin.slice(3)}`))),
      known.map((seat) => button(format(_("Continue as %s"), isolated(seat.name)), () => session.takeSeat(seat))),
      form(session, returning ? _("Not you? Type your name") : _("Your name"), _("Join"), input, (text) =>
        session.submitName(text)),
      problem === "name_taken" &&
        button(_("That’s me. Ask the teacher"), () => session.submitName(typedName, true), "secondary")),
    button(_("Use another PIN"), () => session.askPin(), "quiet"),
  ];
}

/** @type {Record<Exclude<Step, "playing">, (session: Session) => Content>} */
export const JOIN_SCREENS = {
  pin: pinScreen,
  name: nameScreen,
  joining: () => centred(dots(), heading(_("Finding your place…"))),
  approval: (session) => [
    centred(
      dots(),
      heading(_("Waiting for your teacher")),
      hint(format(_("They have been asked to let you in as %s."), isolated(session.seat?.name ?? "")))),
    button(_("Use another name"), () => session.askName(), "quiet"),
  ],
  removed: (session) => centred(
    mark("notice"),
    heading(_("You are out of this game")),
    hint(_("Your teacher removed this name. You can ask to join again.")),
    button(_("Ask to join again"), () => session.askName())),
  replaced: (session) => centred(
    mark("notice"),
    heading(_("You are playing somewhere else")),
    hint(format(_("%s is now in another tab or on another device."), isolated(session.seat?.name ?? ""))),
    button(_("Play here instead"), () => session.retakeSeat()),
    button(_("Not you?"), () => session.askName(), "secondary")),
  gone: (session) => centred(
    mark("notice"),
    heading(_("This game has closed")),
    hint(_("Check the big screen for a new PIN.")),
    button(_("Join another game"), () => session.askPin()),
    button(_("Try again"), () => session.retakeSeat(), "secondary")),
};
