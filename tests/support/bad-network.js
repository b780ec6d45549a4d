// A loopback TCP proxy that behaves like bad Wi-Fi.

import { once } from "node:events";
import { connect, createServer } from "node:net";

import { seededRandom } from "./random.js";

const WEATHER_INTERVAL_MS = 1000;
const MAX_STALL_MS = 5000;

/** One direction of a connection. Like TCP, it may hold data back but never reorders it. */
class Lane {
  #queue = [];
  #timer;

  constructor(from, to, connection) {
    this.connection = connection;
    from.on("data", (data) => this.#add(() => to.write(data)));
    from.on("end", () => this.#add(() => to.end()));
    from.on("error", () => this.#add(() => to.destroy()));
  }

  #add(deliver) {
    this.#queue.push({ deliver, due: Date.now() + this.connection.delay() });
    this.drain();
  }

  drain() {
    clearTimeout(this.#timer);
    while (this.#queue.length > 0 && !this.connection.frozen) {
      const wait = Math.max(this.#queue[0].due, this.connection.stalledUntil) - Date.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.drain(), wait).unref();
        return;
      }
      this.#queue.shift().deliver();
    }
  }
}

class Connection {
  frozen = false;
  stalledUntil = 0;

  constructor(phone, port, delay) {
    const host = connect({ port, host: "127.0.0.1", allowHalfOpen: true, noDelay: true });
    this.delay = delay;
    this.sockets = [phone, host];
    this.lanes = [new Lane(phone, host, this), new Lane(host, phone, this)];
  }

  get closed() {
    return this.sockets.every((socket) => socket.destroyed);
  }

  thaw() {
    this.frozen = false;
    for (const lane of this.lanes) lane.drain();
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
  }
}

export class BadNetwork {
  /** The least and the most delay, in each direction, in milliseconds. */
  delay = [0, 0];
  /** How often the weather has struck. */
  faults = { stall: 0, cut: 0, freeze: 0 };
  #connections = [];
  #down = false;
  #random;
  #weather;

  /** Forwards its own `port` to `hostPort` until the test `t` ends. It starts out as a good network. */
  static async start(t, hostPort, seed = 1) {
    const network = new BadNetwork();
    network.#random = seededRandom(seed);
    const server = createServer({ allowHalfOpen: true, noDelay: true }, (phone) => network.#accept(phone, hostPort));
    await once(server.listen(0, "127.0.0.1"), "listening");
    network.port = server.address().port;
    t.after(() => {
      clearInterval(network.#weather);
      server.close();
      network.cut();
    });
    return network;
  }

  #accept(phone, hostPort) {
    const delay = () => this.delay[0] + this.#random() * (this.delay[1] - this.delay[0]);
    const connection = new Connection(phone, hostPort, delay);
    connection.frozen = this.#down;
    this.#connections = [...this.#open(), connection];
  }

  #open() {
    return this.#connections.filter((connection) => !connection.closed);
  }

  /** Closes every connection, as both ends can tell. */
  cut() {
    for (const connection of this.#open()) connection.cut();
  }

  /** Silences every connection, and each new one until `up()`. Neither end is told. */
  down() {
    this.#down = true;
    for (const connection of this.#open()) connection.frozen = true;
  }

  /** Lets new connections through. The silenced ones stay dead. */
  up() {
    this.#down = false;
  }

  /** Delivers, however late, what the silenced connections still hold. */
  thaw() {
    for (const connection of this.#open()) connection.thaw();
  }

  /** From now on, each second, each connection has this chance of a stall, a cut or a silent death. */
  storm(chance) {
    this.#weather = setInterval(() => {
      for (const connection of this.#open()) {
        if (connection.frozen || this.#random() >= chance) continue;
        const fault = ["stall", "stall", "cut", "freeze"][Math.floor(this.#random() * 4)];
        this.faults[fault]++;
        if (fault === "stall") connection.stalledUntil = Date.now() + this.#random() * MAX_STALL_MS;
        else if (fault === "cut") connection.cut();
        else connection.frozen = true;
      }
    }, WEATHER_INTERVAL_MS);
  }
}
