// A player that speaks the protocol directly, with no page.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { WebSocket } from "ws";

import { Inbox } from "./inbox.js";

export const newToken = () => randomBytes(16).toString("hex");

export class Player {
  messages = new Inbox();

  /** `room` is anything with a `port` and a `pin`; `options` go to the WebSocket. */
  static async connect(room, options = {}) {
    const player = new Player();
    player.pin = room.pin;
    player.socket = new WebSocket(`ws://127.0.0.1:${room.port}/ws`, options);
    player.socket.on("message", (data) => player.messages.push(JSON.parse(data)));
    player.socket.on("error", (error) => player.messages.close(error.message));
    player.closed = new Promise((resolve) => player.socket.on("close", resolve));
    player.closed.then((code) => player.messages.close(`closed with ${code}`));
    await once(player.socket, "open");
    return player;
  }

  /** Connects and takes a seat; `state` is the first view. */
  static async join(room, name, token = newToken()) {
    const player = await Player.connect(room);
    player.state = await player.join(name, token);
    if (player.state.type !== "state") throw new Error(`${name} was refused: ${player.state.code}`);
    return player;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Resolves to the state or the error. */
  join(name, token = newToken(), extra = {}) {
    Object.assign(this, { name, token });
    this.send({ type: "join", pin: this.pin, name, token, ...extra });
    return this.messages.take(({ type }) => type === "state" || type === "error");
  }

  /** Resolves to the acknowledgement or the error. */
  answer(question, value, extra = {}) {
    this.send({ type: "answer", question, value, ...extra });
    return this.messages.take(({ type }) => type === "ack" || type === "error");
  }

  phase(phase) {
    return this.messages.take({ type: "state", phase });
  }

  async disconnect() {
    this.socket.terminate();
    await this.closed;
  }
}
