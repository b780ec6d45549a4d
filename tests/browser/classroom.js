// The real program, a network that a test can spoil, and a browser behind that network.

import assert from "node:assert/strict";

import { BadNetwork } from "../support/bad-network.js";
import { INSECURE_ORIGIN, joinLobby, launchBrowser, newPhone } from "../support/phone.js";
import { Player } from "../support/player.js";
import { Home } from "../support/program.js";

const PUBLIC_URL = ["--public-url", INSECURE_ORIGIN];

// The clocks are long, so that only the test moves the game on.
export const QUIZ = {
  format: 1,
  title: "The Solar System",
  questions: [
    {
      kind: "choice",
      text: "Which planet has the shortest day?",
      options: ["Mercury", "Mars", "Jupiter", "Neptune"],
      correct: [2],
      explanation: "It turns in under ten hours.",
      seconds: 240,
    },
    { kind: "boolean", text: "Venus has a moon.", correct: false, seconds: 240 },
  ],
};

export class Classroom {
  #phones = [];

  static async open(t, quiz = QUIZ, ...args) {
    const room = new Classroom();
    room.home = new Home(t);
    room.host = await room.home.host(quiz, ...PUBLIC_URL, ...args);
    room.network = await BadNetwork.start(t, room.host.port);
    room.browser = await launchBrowser(t, room.network.port);
    t.after(() => assert.deepEqual(room.#phones.flatMap((page) => page.errors), []));
    return room;
  }

  get url() {
    return `${INSECURE_ORIGIN}/${this.host.pin}`;
  }

  async phone(options) {
    const page = await newPhone(this.browser, { reducedMotion: "reduce", ...options });
    this.#phones.push(page);
    return page;
  }

  async join(name, options) {
    const page = await this.phone(options);
    await joinLobby(page, this.host.pin, name);
    return page;
  }

  /** A classmate who is always online and never answers, so the game neither moves on nor pauses by itself. */
  bystander(name = "Sam") {
    return Player.join(this.host, name);
  }

  /** Gives a terminal command, and waits until it has been carried out. */
  async command(line) {
    const earlier = new Set(this.host.events.all);
    this.host.command(line);
    const { ok, message } = await this.host.events.take((seen) => seen.event === "command" && !earlier.has(seen));
    assert.ok(ok, message);
  }

  /** Stops the host, and opens a different room at the same address. */
  async nextLesson() {
    await this.host.stop();
    this.host = await this.home.host(QUIZ, ...PUBLIC_URL, "--port", String(this.host.port));
  }

  async resume() {
    this.host = await this.home.resume(...PUBLIC_URL);
  }

  /** What the saved report has for this player. */
  record(name) {
    return this.home.report().players.find((player) => player.name === name);
  }

  /** The saved answers of this player, as `[question, value]`. */
  answers(name) {
    return this.record(name).answers.map(({ question, value }) => [question, value]);
  }
}
