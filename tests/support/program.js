// Runs the real program, each time with a home of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { Inbox } from "./inbox.js";

export const PROGRAM = process.env.HANDSUP ?? fileURLToPath(new URL("../../_build/src/handsup", import.meta.url));

/** A scratch home. It goes, with every program started in it, when the test `t` ends. */
export class Home {
  #children = new Set();
  #files = 0;

  constructor(t, env = {}) {
    this.path = mkdtempSync(join(tmpdir(), "handsup-test-"));
    this.database = join(this.path, "data/handsup/library.db");
    this.env = {
      ...process.env,
      HOME: this.path,
      XDG_DATA_HOME: join(this.path, "data"),
      XDG_CONFIG_HOME: join(this.path, "config"),
      XDG_CACHE_HOME: join(this.path, "cache"),
      GSETTINGS_BACKEND: "keyfile",
      G_DEBUG: "fatal-criticals",
      LC_ALL: "C.UTF-8",
      ...env,
    };
    t.after(() => this.remove());
  }

  async remove() {
    await Promise.all([...this.#children].map((child) => stop(child, "SIGKILL")));
    rmSync(this.path, { recursive: true, force: true });
  }

  /** Saves a quiz, given as an object or as the file's text, and returns the path. */
  writeQuiz(quiz) {
    const path = join(this.path, `quiz-${++this.#files}.json`);
    writeFileSync(path, typeof quiz === "string" || Buffer.isBuffer(quiz) ? quiz : JSON.stringify(quiz));
    return path;
  }

  /** Runs a command to its end: `{status, stdout, stderr}`. */
  run(...args) {
    return spawnSync(PROGRAM, args, { env: this.env, encoding: "utf8", timeout: 30_000, maxBuffer: 1 << 28 });
  }

  spawn(args, command = PROGRAM) {
    const child = spawn(command, args, { env: this.env });
    this.#children.add(child);
    child.on("exit", () => this.#children.delete(child));
    return child;
  }

  report(game = "last") {
    const { status, stdout, stderr } = this.run("report", String(game), "--format", "json");
    if (status !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  /** Opens a headless room on loopback, at manual pace unless `args` say otherwise. */
  host(quiz, ...args) {
    const defaults = ["--port", "0", "--pace", "manual"];
    return Host.open(this.spawn(["host", this.writeQuiz(quiz), ...HEADLESS, ...defaults, ...args]));
  }

  resume(...args) {
    return Host.open(this.spawn(["resume", ...HEADLESS, ...args]));
  }
}

export const HEADLESS = ["--headless", "--json", "--bind", "127.0.0.1"];

export async function stop(child, signal) {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, "exit");
  }
  return child.exitCode;
}

/** A program that was started with `--json`. Has `game`, `pin`, `url` and `port` once open. */
export class Host {
  events = new Inbox();
  stderr = "";

  static async open(child) {
    const host = new Host();
    host.child = child;
    child.stdin.on("error", (error) => host.events.close(error.message));
    child.stderr.on("data", (data) => (host.stderr += data));
    child.on("close", (status) => host.events.close(`the host exited with ${status}: ${host.stderr}`));
    createInterface({ input: child.stdout }).on("line", (line) => host.events.push(JSON.parse(line)));
    const { game, pin, url, port } = await host.event("open");
    return Object.assign(host, { game, pin, url, port });
  }

  command(line) {
    this.child.stdin.write(`${line}\n`);
  }

  event(name, fields = {}) {
    return this.events.take({ event: name, ...fields });
  }

  /** Starts the game, or skips phases, until `phase` is next reached. */
  async skipTo(phase) {
    for (;;) {
      const earlier = new Set(this.events.all);
      this.command("next");
      const event = await this.events.take((seen) => seen.event === "phase" && !earlier.has(seen));
      if (event.phase === phase) return event;
    }
  }

  /** Resolves to the exit status. */
  stop(signal = "SIGTERM") {
    return stop(this.child, signal);
  }
}
