// Carries an answer from the tap to the host's acknowledgement. It is kept with the seat, so it survives a reload.

import { saveSeat } from "./seats.js";

/** @import { Answer, Draft, Seat, View } from "./types" */

/** @type {(answer: Answer | Draft | undefined, view: View) => boolean} */
export const belongsTo = (answer, view) => answer?.game === view.game && answer.round === view.question?.round;

export class Outbox {
  /**
   * @param {Seat} seat
   * @param {(message: object) => void} send
   */
  constructor(seat, send) {
    this.seat = seat;
    this.send = send;
    /** @type {View | undefined} The latest view on this connection. Until it comes, the game may be another. */
    this.view = undefined;
    /** @type {Answer | undefined} A refusal does not name its answer, so only one is under way at a time. */
    this.underWay = undefined;
  }

  /** @param {Answer} answer */
  put(answer) {
    this.keep(answer);
    this.flush();
  }

  connectionChanged() {
    this.view = this.underWay = undefined;
  }

  /** @param {View} view */
  viewChanged(view) {
    const { answer } = this.seat;
    const nextRound = this.view && this.view.question?.round !== view.question?.round;
    this.view = view;
    if (!answer) return;

    if (answer.game !== view.game || (answer.late && nextRound && !belongsTo(answer, view))) this.keep(undefined);
    else if (!belongsTo(answer, view)) this.flush(); // Only the acknowledgement may have been lost. The reply tells.
    else if (view.you.answered) this.keep(undefined);
    else if (view.phase === "answering") this.flush();
    else this.keep({ ...answer, late: true });
  }

  acknowledged() {
    const answer = this.underWay;
    // No view follows an acknowledgement.
    if (answer && this.view && belongsTo(answer, this.view)) {
      Object.assign(this.view.you, { answered: true, value: answer.value });
    }
    this.settle(undefined);
  }

  /** @param {string} code */
  refused(code) {
    const answer = this.underWay;
    const open = this.view?.phase === "answering" && belongsTo(answer, this.view);
    // It ran into a pause, and goes again with the view that ends the pause.
    if (code === "not_answering" && open) this.underWay = undefined;
    else this.settle(answer && code !== "bad_answer" ? { ...answer, late: true } : undefined);
  }

  /**
   * @private
   * @param {Answer | undefined} remainder
   */
  settle(remainder) {
    if (this.seat.answer === this.underWay) this.keep(remainder);
    this.underWay = undefined;
    this.flush();
  }

  /**
   * @private
   * @param {Answer | undefined} answer
   */
  keep(answer) {
    this.seat.answer = answer;
    saveSeat(this.seat);
  }

  /** @private */
  flush() {
    const { answer } = this.seat;
    if (!answer || answer.late || this.underWay || !this.view) return;
    if (this.view.paused && belongsTo(answer, this.view)) return;
    this.underWay = answer;
    this.send({ type: "answer", question: answer.question, round: answer.round, value: answer.value });
  }
}
