// Unreliable phones play while the host is killed and resumed. Set KILLS and SEED to vary it.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

import { newToken } from "../support/player.js";
import { Home, stop } from "../support/program.js";
import { seededRandom } from "../support/random.js";

const KILLS = Number(process.env.KILLS ?? 5);
const SEED = Number(process.env.SEED ?? 1);
const PHONES = 200;
const SECONDS = 20;
const PHASES = ["question", "answering", "result", "leaderboard"];

const random = seededRandom(SEED);
const below = (count) => Math.floor(random() * count);

const quiz = {
  questions: Array.from({ length: 10 * KILLS + 20 }, (_, index) => ({
    kind: "choice",
    text: String(index),
    options: ["0", "1", "2"],
    correct: [below(3)],
    seconds: SECONDS,
    weight: below(3),
  })),
};

class Phone {
  token = newToken();
  /** The quiz's option, by the quiz's question. */
  chosen = new Map();
  acknowledged = new Set();
  faults = [];
  #asked = new Map();
  #furthest = -1;

  constructor(name, room) {
    Object.assign(this, { name, room });
  }

  connect() {
    const socket = (this.socket = new WebSocket(`ws://127.0.0.1:${this.room.port}/ws`));
    socket.on("open", () => this.#send({ type: "join", pin: this.room.pin, name: this.name, token: this.token }));
    socket.on("message", (data) => socket === this.socket && this.#receive(JSON.parse(data)));
    socket.on("error", () => socket.terminate());
  }

  #send(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  #receive(message) {
    if (message.type === "ack") this.acknowledged.add(this.#asked.get(message.question).question);
    if (["already_answered", "name_taken", "no_room", "bad_answer"].includes(message.code)) this.faults.push(message);
    if (message.type !== "state") return;

    this.state = message;
    if (!message.question) return;
    const step = message.question.index * PHASES.length + PHASES.indexOf(message.phase);
    if (step < this.#furthest) this.faults.push({ wentBack: message });
    this.#furthest = step;
  }

  #answer() {
    const { index, text, options } = this.state.question;
    if (!this.#asked.has(index)) {
      this.#asked.set(index, { question: Number(text), value: below(3) });
      this.chosen.set(Number(text), Number(options[this.#asked.get(index).value]));
    }
    this.#send({ type: "answer", question: index, value: this.#asked.get(index).value });
  }

  #repeat() {
    const [question, { value }] = [...this.#asked][below(this.#asked.size)];
    this.#send({ type: "answer", question, value });
  }

  act() {
    const { socket } = this;
    const luck = random();
    if (!socket || socket.readyState === WebSocket.CLOSED) this.connect();
    else if (socket.isPaused) socket.resume();
    else if (luck < 0.02) socket.terminate();
    else if (luck < 0.04) this.connect();
    else if (luck < 0.08) socket.pause();
    else if (luck < 0.2 && this.#asked.size > 0) this.#repeat();
    else if (this.state?.phase === "answering") this.#answer();
  }
}

/** The rules for points, from nothing but the quiz, the order of asking and the reported answers. */
function calculateScore(answers, order) {
  let [score, streak] = [0, 0];
  for (const question of order) {
    const { correct, weight } = quiz.questions[question];
    const answer = answers.find((given) => given.question === question);
    if (weight === 0) continue;
    streak = answer?.value === correct[0] ? streak + 1 : 0;
    if (streak === 0) continue;
    score += weight * Math.max(100, Math.round((SECONDS * 1000 - answer.ms) / SECONDS));
    if (streak > 1) score += Math.min(50 * streak, 250);
  }
  return score;
}

async function teach(host, ms) {
  for (const end = Date.now() + ms; Date.now() < end; ) {
    host.command("continue");
    if (random() < 0.5) host.command("next");
    await sleep(Math.min(30 + below(120), end - Date.now()));
  }
}

const timeout = 60_000 + KILLS * 5000;

test(`every acknowledged answer survives ${KILLS} kills, once (seed ${SEED})`, { timeout }, async (t) => {
  const home = new Home(t);
  let host = await home.host(quiz, "--shuffle");
  const phones = Array.from({ length: PHONES }, (_, index) => new Phone(`Phone ${index}`, host));
  const turmoil = setInterval(() => phones.forEach((phone) => random() < 0.2 && phone.act()), 20);
  t.after(() => clearInterval(turmoil));

  for (let kill = 0; kill < KILLS; kill++) {
    await teach(host, below(1500));
    await host.stop("SIGKILL");
    // Sometimes it dies again while it is still starting.
    if (random() < 0.2) {
      const child = home.spawn(["resume", "--headless", "--bind", "127.0.0.1"]);
      await sleep(below(60));
      await stop(child, "SIGKILL");
    }
    host = await home.resume();
    assert.equal(host.port, phones[0].room.port);
  }

  await teach(host, 1000);
  while (phones.some(({ state }) => !state)) await sleep(50, undefined, { signal: t.signal });
  clearInterval(turmoil);
  host.command("end");
  await host.event("phase", { phase: "finished" });
  for (const phone of phones) {
    phone.socket.terminate();
    phone.connect();
  }
  while (phones.some(({ state }) => state.phase !== "finished")) await sleep(50, undefined, { signal: t.signal });

  const { players } = home.report();
  const order = phones[0].state.review.map(({ question }) => Number(question.text));
  assert.equal(players.length, PHONES);
  for (const phone of phones) {
    const { answers, score } = players.find(({ name }) => name === phone.name);
    assert.deepEqual(phone.faults, []);
    for (const question of phone.acknowledged)
      assert.equal(answers.filter((answer) => answer.question === question).length, 1);
    for (const { question, value } of answers) assert.equal(value, phone.chosen.get(question));
    assert.equal(score, calculateScore(answers, order));
    assert.equal(phone.state.you.score, score);
  }

  const acknowledged = phones.reduce((sum, phone) => sum + phone.acknowledged.size, 0);
  assert.ok(acknowledged > 0);
  t.diagnostic(`${acknowledged} acknowledged answers to ${order.length} questions`);
});
