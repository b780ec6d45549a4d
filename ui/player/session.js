// The page's state, from the PIN to a seat in a game. Screens read it and call its methods.

import { asciiDigits } from "./i18n.js";
import { fetchKinds, kindOf } from "./kinds/index.js";
import { Link } from "./link.js";
import { belongsTo, Outbox } from "./outbox.js";
import * as seats from "./seats.js";

/** @import { Message, QuestionView, Seat, View } from "./types" */
/** @typedef {"pin" | "name" | "joining" | "approval" | "playing" | "removed" | "replaced" | "gone"} Step */

const LOOKUP_WAIT_MS = 2000;
const REJOIN_DELAY_MS = 1000;
const STRAY_JOIN_LIFE_MS = 60_000;
// With the host's second of grace, this is the time that a draft has to get there.
const LAST_CALL_MS = 250;
const ANSWER_REFUSALS = ["not_answering", "wrong_question", "too_late", "bad_answer"];

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase();

export class Session {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** @type {Step} */
    this.step = "pin";
    this.pin = this.title = this.typedName = "";
    /** The code of what last went wrong. */
    this.problem = "";
    /** Whether a form is waiting for the host. */
    this.busy = false;
    /** Whether the host is unable to save. */
    this.held = false;
    /** @type {Seat | undefined} */
    this.seat = undefined;
    /** @type {Outbox | undefined} */
    this.outbox = undefined;
    /** @type {View | undefined} */
    this.view = undefined;
    this.viewAt = this.rejoinTimer = this.lastCallTimer = 0;
    /** @type {Promise<void> | undefined} */
    this.fetchingKinds = undefined;
    this.joinUnanswered = false;
    /** @type {number[]} When each socket with an unanswered join was given up. */
    this.strayJoins = [];
    this.link = new Link({
      opened: () => this.join(),
      received: (message) => this.receive(message),
      healthChanged: changed,
    });
  }

  start() {
    seats.forgetOldSeats();
    const [pin, seat] = [seats.tabPin(), seats.tabSeat()];
    if (seat) this.takeSeat(seat);
    else if (pin) this.askName(pin);
    else this.askPin();
  }

  askPin(problem = "") {
    this.pin = this.title = "";
    this.disconnect("pin", problem);
  }

  /** @param {string} text */
  submitPin(text) {
    const pin = asciiDigits(text);
    if (pin.length !== 6) return this.askPin("pin_invalid");
    this.pin = pin;
    this.busy = true;
    this.show("pin");
    // Joining checks the PIN too, so a slow lookup need not hold the student up.
    const moveOn = () => this.step === "pin" && this.pin === pin && this.disconnect("name");
    setTimeout(moveOn, LOOKUP_WAIT_MS);
    this.lookUp().then(moveOn);
  }

  askName(pin = this.pin) {
    this.link.send({ type: "leave" });
    this.pin = pin;
    this.disconnect("name");
    if (!this.title) this.lookUp();
  }

  /** @param {string} text */
  submitName(text, reclaim = false) {
    const name = (this.typedName = text.trim());
    if (!name) return this.show("name", "name_missing");
    // The token is saved before it is sent, so a join whose reply is lost still leads back to its seat.
    const known = seats.seatsIn(this.pin).find((seat) => folded(seat.name) === folded(name));
    this.takeSeat(known ?? { pin: this.pin, token: seats.newToken(), name, reclaim }, "name");
  }

  /** @type {(seat: Seat, step?: Step) => void} */
  takeSeat(seat, step = "joining") {
    this.seat = seat;
    this.pin = seat.pin;
    this.outbox = new Outbox(seat, (message) => this.link.send(message));
    this.busy = true;
    seats.saveSeat(seat);
    this.link.start();
    this.show(step);
  }

  retakeSeat() {
    if (this.seat) this.takeSeat(seats.latest(this.seat));
  }

  /** @type {(view: QuestionView, value: unknown) => void} */
  answer({ game, question }, value) {
    this.problem = "";
    this.outbox?.put({ game, round: question.round, question: question.index, value });
    this.changed();
  }

  /** What the student has done so far towards answering the current question. */
  draft() {
    return this.view && belongsTo(this.seat?.draft, this.view) ? this.seat?.draft : undefined;
  }

  /** @type {(view: QuestionView, value: unknown, refused?: boolean) => void} */
  writeDraft({ game, question }, value, refused) {
    if (!this.seat) return;
    this.seat.draft = { game, round: question.round, value, refused };
    seats.saveSeat(this.seat);
    this.changed();
  }

  /** Measured by the wall clock, because the monotonic one stops while a phone sleeps. */
  remainingMs() {
    const remaining = this.view?.remaining_ms ?? 0;
    return this.view?.paused ? remaining : Math.max(0, remaining - Math.max(0, Date.now() - this.viewAt));
  }

  /**
   * @private
   * @param {Step} step
   */
  show(step, problem = "") {
    this.step = step;
    this.problem = problem;
    this.changed();
  }

  /**
   * @private
   * @param {Step} step
   */
  disconnect(step, problem = "") {
    this.link.stop();
    clearTimeout(this.rejoinTimer);
    this.busy = this.held = false;
    this.view = this.outbox = undefined;
    if (step !== "replaced" && step !== "gone") seats.setTab(this.pin);
    this.show(step, problem);
  }

  /** @private */
  async lookUp() {
    const { pin } = this;
    const response = await fetch(`api/rooms/${pin}`, { cache: "no-store" }).catch(() => undefined);
    const room = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (this.pin !== pin) return;

    const stranger = seats.seatsIn(pin).length === 0;
    if (response?.status === 404 && !this.outbox) this.askPin("no_room");
    else if (stranger && response?.status === 429) this.askPin("rate_limited");
    else if (stranger && ["finished", "cancelled"].includes(room?.status)) this.askPin("game_over");
    else if (room) {
      this.title = room.title;
      this.changed();
    }
  }

  /** @private */
  join() {
    if (!this.seat) return;
    // A tab that was offline when another took its seat never heard of it.
    if (seats.heldByAnotherTab(this.seat)) return this.disconnect("replaced");
    if (this.joinUnanswered) this.strayJoins.push(Date.now());
    this.joinUnanswered = true;
    this.outbox?.connectionChanged();
    // With a name, a token that has lost its seat would ask the teacher for it unbidden.
    const { pin, token, name, reclaim, granted } = this.seat;
    this.link.send({ type: "join", pin, token, ...(!granted && { name, reclaim }) });
  }

  /**
   * @private
   * @param {Message} message
   */
  receive(message) {
    if (message.type === "pong") return;
    if (message.type === "state") this.receiveView(message);
    else if (message.type === "ack") this.outbox?.acknowledged();
    else if (message.type === "hold") this.hold();
    else if (message.type === "error") this.receiveRefusal(message.code);
    this.changed();
  }

  /**
   * @private
   * @param {View} view
   */
  receiveView(view) {
    const { seat } = this;
    if (!seat) return;
    if (!seat.granted) seats.saveLastName(seat.name);
    if (!seat.granted || seat.name !== view.you.name) {
      seats.saveSeat(Object.assign(seat, { granted: true, name: view.you.name }));
    }
    this.step = "playing";
    this.view = view;
    this.viewAt = Date.now();
    this.title = view.title;
    this.problem = this.typedName = "";
    this.busy = this.held = this.joinUnanswered = false;
    this.link.heartbeatMs = view.heartbeat_ms;
    this.outbox?.viewChanged(view);
    this.fetchingKinds ??= fetchKinds(() => this.view?.question, this.changed);

    clearTimeout(this.lastCallTimer);
    if (view.phase === "answering" && view.remaining_ms !== null) {
      this.lastCallTimer = setTimeout(() => this.handInDraft(), view.remaining_ms - LAST_CALL_MS);
    }
  }

  /**
   * As in an exam, what is on the page when time runs out counts. Not while offline: the clock may have been stopped.
   * @private
   */
  handInDraft() {
    const view = /** @type {QuestionView} */ (this.view);
    const draft = this.draft();
    if (!draft || draft.refused || view.paused || this.link.health !== "up") return;
    if (view.you.answered || belongsTo(this.seat?.answer, view)) return;
    const value = kindOf(view.question)?.answerIn?.(draft.value);
    if (value !== undefined) this.answer(view, value);
  }

  /** @private */
  answerUnfit() {
    const draft = this.draft();
    if (draft) this.writeDraft(/** @type {QuestionView} */ (this.view), draft.value, true);
    else this.problem = "bad_answer";
  }

  /** @private */
  hold() {
    this.held = true;
    if (this.view) Object.assign(this.view, { remaining_ms: this.remainingMs(), paused: true });
  }

  /**
   * @private
   * @param {string} code
   */
  receiveRefusal(code) {
    const answersJoin = this.joinUnanswered || this.step === "approval";
    this.joinUnanswered = false;

    if (code === "awaiting_approval") this.step = "approval";
    else if (code === "replaced") this.replaced();
    else if (ANSWER_REFUSALS.includes(code)) {
      this.outbox?.refused(code);
      if (code === "bad_answer") this.answerUnfit();
    } else if (code === "removed" || (answersJoin && !(code === "rate_limited" && this.seat?.granted))) {
      this.turnedAway(code);
    } else {
      // The page is out of step with the host, or too fast for it. A fresh view mends either.
      clearTimeout(this.rejoinTimer);
      this.rejoinTimer = setTimeout(() => this.link.start(), REJOIN_DELAY_MS);
    }
  }

  /**
   * A join on a socket that this page gave up can arrive late, and take the seat from the page's own newer socket.
   * @private
   */
  replaced() {
    this.strayJoins = this.strayJoins.filter((time) => Date.now() - time < STRAY_JOIN_LIFE_MS);
    if (this.strayJoins.shift()) this.link.start();
    else this.disconnect("replaced");
  }

  /**
   * @private
   * @param {string} code
   */
  turnedAway(code) {
    const granted = this.seat?.granted;
    if (code === "no_room" && this.view?.phase === "finished") return this.link.stop(); // The results stay readable.
    // A room that is gone may yet be resumed, so its seats are kept.
    if (code === "no_room" && granted) return this.disconnect("gone");

    // These two do not mean that the token has no seat.
    if (this.seat && code !== "rate_limited" && code !== "room_full") seats.forgetSeat(this.seat);
    if (code === "no_room") this.askPin(code);
    else if (this.step === "approval") this.disconnect("name", "not_approved");
    else if (code === "removed") this.disconnect("removed");
    else this.disconnect("name", granted && code === "name_invalid" ? "seat_lost" : code);
  }
}
