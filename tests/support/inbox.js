const PATIENCE_MS = 15_000;

/** Messages in order of arrival, for a test to wait on. */
export class Inbox {
  /** Everything that has arrived, taken or not. */
  all = [];
  #unread = [];
  #waiting = new Set();
  #closed = null;

  push(message) {
    this.all.push(message);
    this.#unread.push(message);
    for (const check of this.#waiting) check();
  }

  close(reason) {
    this.#closed = reason;
    for (const check of this.#waiting) check();
  }

  /** Removes and returns the oldest unread message that has these fields, or passes this function. */
  take(wanted = {}, patience = PATIENCE_MS) {
    const matches =
      typeof wanted === "function" ? wanted : (message) => Object.entries(wanted).every(([k, v]) => message[k] === v);

    return new Promise((resolve, reject) => {
      const settle = (how, value) => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        how(value);
      };
      const fail = (why) => {
        const name = JSON.stringify(wanted) ?? String(wanted);
        settle(reject, new Error(`No ${name}: ${why}. Last seen: ${JSON.stringify(this.all.slice(-3))}`));
      };
      const check = () => {
        const index = this.#unread.findIndex(matches);
        if (index >= 0) settle(resolve, this.#unread.splice(index, 1)[0]);
        else if (this.#closed) fail(this.#closed);
      };
      const timer = setTimeout(fail, patience, "timed out");
      this.#waiting.add(check);
      check();
    });
  }
}
