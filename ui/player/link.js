// Keeps a WebSocket to the host open.
//
// No short timeout can tell a dead socket from a slow one, so a quiet socket is raced against small HTTP requests, and
// is replaced early only when they clearly beat it. Further sockets would not do as the rivals: browsers open one at a
// time to a host, and hold back new ones for seconds after a run of failures.

/** @import { Message } from "./types" */

const TICK_MS = 200;
// In heartbeats, with two probes to a heartbeat. Short lives keep fresh probes going out to notice a network that has
// come back. Long ones give a slow network time. Together they stay within a browser's six connections to a host.
const PROBE_LIVES = [16, 1, 2, 1, 4, 1, 2, 1, 8, 1, 2, 1, 4, 1, 2, 1];
const DOWN_AFTER_MS = 2000;
const LOST_AFTER_MS = 20_000;
const MAX_DOUBLINGS = 4;
const MAX_USUAL_WAIT_MS = 4000;
// By then the host counts the seat as offline, and more pings would arrive together as a flood.
const MAX_SILENCE_MS = 10_000;

const now = () => performance.now();

export class Link {
  /** @param {{opened(): void, received(message: Message): void, healthChanged(): void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.heartbeatMs = 1000;
    /** @type {"up" | "down" | "lost"} */
    this.health = "up";
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    /** @type {Set<AbortController>} */
    this.probes = new Set();
    this.probeCount = this.unheardDials = 0;
    /** The slowest reply in this spell of trouble. Where delays vary, a quick one may be mere luck. */
    this.roundTripMs = 0;
    /** A fading memory of long waits that ended well, so that a crowded network is spared the probes. */
    this.usualWaitMs = 0;
    /** Since when this socket has owed a reply. */
    this.waitingSince = Infinity;
    /** The same, over all sockets. */
    this.troubleSince = Infinity;
    this.dialedAt = this.pingedAt = this.probedAt = this.ticker = 0;
  }

  start() {
    this.stop();
    this.ticker = setInterval(() => this.tick(), TICK_MS);
    this.dial();
  }

  stop() {
    clearInterval(this.ticker);
    this.hangUp();
    this.stopWaiting();
    this.ticker = 0;
    this.health = "up";
  }

  /** Checks the socket at once, for when the phone wakes or finds a network. */
  wake() {
    if (!this.ticker) return;
    this.unheardDials = this.usualWaitMs = 0;
    this.pingedAt = this.probedAt = -Infinity;
    this.tick();
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    this.expectReply();
  }

  /** @private */
  dial() {
    this.hangUp();
    this.restartWait();
    this.unheardDials++;
    this.dialedAt = now();

    const socket = (this.socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws")));
    socket.onopen = () => {
      this.roundTripMs = Math.max(this.roundTripMs, now() - this.dialedAt);
      this.restartWait();
      this.listener.opened();
    };
    socket.onmessage = ({ data }) => {
      const waitedMs = Math.min(now() - this.waitingSince, MAX_USUAL_WAIT_MS);
      this.usualWaitMs = Math.max(waitedMs, this.usualWaitMs * 0.9);
      this.stopWaiting();
      this.listener.received(JSON.parse(data));
    };
    socket.onclose = () => {
      const wasWorking = this.unheardDials === 0 && now() - this.dialedAt > this.heartbeatMs;
      if (wasWorking) this.dial();
      else this.expectReply();
    };
  }

  /** @private */
  hangUp() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  /** @private */
  expectReply() {
    this.waitingSince = Math.min(this.waitingSince, now());
    this.troubleSince = Math.min(this.troubleSince, now());
  }

  /** @private */
  restartWait() {
    this.stopProbes();
    this.waitingSince = now();
    this.expectReply();
  }

  /** @private */
  stopWaiting() {
    this.stopProbes();
    this.waitingSince = this.troubleSince = Infinity;
    this.unheardDials = this.roundTripMs = 0;
  }

  /**
   * Patience doubles with each socket that brings nothing, in case only WebSockets are slow.
   * @private
   */
  overdueMs() {
    const patienceMs = (this.heartbeatMs / 2) * 2 ** Math.min(this.unheardDials, MAX_DOUBLINGS);
    return now() - this.waitingSince - Math.max(patienceMs, this.usualWaitMs);
  }

  /** @private */
  tick() {
    if (this.socket?.readyState === WebSocket.OPEN && now() - this.waitingSince > MAX_SILENCE_MS) this.dial();
    if (now() - this.pingedAt > this.heartbeatMs - TICK_MS / 2) {
      this.pingedAt = now();
      this.send({ type: "ping" });
    }
    if (this.overdueMs() > 0 && now() - this.probedAt > this.heartbeatMs / 2) this.probe();

    const troubleMs = now() - this.troubleSince;
    const health = troubleMs > LOST_AFTER_MS ? "lost" : troubleMs > DOWN_AFTER_MS ? "down" : "up";
    if (health === this.health) return;
    this.health = health;
    this.listener.healthChanged();
  }

  /** @private */
  stopProbes() {
    this.probes.forEach((probe) => probe.abort());
    this.probeCount = 0;
  }

  /** @private */
  async probe() {
    const startedAt = (this.probedAt = now());
    const life = PROBE_LIVES[this.probeCount++ % PROBE_LIVES.length];
    const probe = new AbortController();
    const timeout = setTimeout(() => probe.abort(), life * this.heartbeatMs);
    this.probes.add(probe);

    const response = await fetch("icon.svg", { cache: "no-store", signal: probe.signal }).catch(() => undefined);

    clearTimeout(timeout);
    this.probes.delete(probe);
    if (!response?.ok || probe.signal.aborted) return;
    this.roundTripMs = Math.max(this.roundTripMs, now() - startedAt);
    if (this.socket?.readyState === WebSocket.CLOSED || this.overdueMs() > 1.5 * this.roundTripMs) this.dial();
  }
}
