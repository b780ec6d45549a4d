// A desktop of the test's own: an X server, a session bus and a window manager.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

import { Inbox } from "./inbox.js";
import { Home } from "./program.js";

const PATIENCE_MS = 30_000;
const ACCESSIBILITY = fileURLToPath(new URL("accessibility.py", import.meta.url));

// With no services to activate, the bus starts no process that the test would not know of.
const BUS_CONFIG = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>`;

/** Calls `attempt` until it returns something truthy without throwing, and resolves to that. */
export async function eventually(attempt, what = String(attempt)) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    let cause;
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}. ${cause?.message ?? ""}`);
    await sleep(50);
  }
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function lines(child) {
  const inbox = new Inbox();
  let stderr = "";
  child.stderr.on("data", (data) => (stderr += data));
  child.on("close", (status) => inbox.close(`${child.spawnfile} exited with ${status}: ${stderr}`));
  createInterface({ input: child.stdout }).on("line", (line) => inbox.push(line));
  return () => inbox.take({}, PATIENCE_MS);
}

/** Everything in it is a child of its `home`, and ends with the test `t`. */
export class Desktop {
  #reader;
  #nextReply;

  static async start(t, size = "1280x720") {
    const desktop = new Desktop();
    await desktop.#start(t, size);
    return desktop;
  }

  async #start(t, size) {
    const helpers = [];
    const home = new Home(
      // Asked to end first, the X server and the bus take their sockets with them.
      { after: (remove) => t.after(() => Promise.all(helpers.map(terminate)).then(remove)) },
      { GDK_BACKEND: "x11", GSK_RENDERER: "cairo", GTK_A11Y: "atspi", GIO_USE_VFS: "local", G_DEBUG: "" },
    );
    const { env } = home;
    this.home = home;
    env.XDG_RUNTIME_DIR = home.path;

    // A fade lasts for as long as its frames take, and the stage ignores keys meanwhile.
    write(join(env.XDG_CONFIG_HOME, "gtk-4.0/settings.ini"), "[Settings]\ngtk-enable-animations=false\n");

    const config = join(home.path, "bus.conf");
    write(config, BUS_CONFIG);
    const screen = ["-screen", "0", `${size}x24`, "-fbdir", home.path];
    helpers.push(
      home.spawn([...screen, "-displayfd", "1", "-nolisten", "tcp", "-noreset"], "Xvfb"),
      home.spawn([`--config-file=${config}`, "--print-address"], "dbus-daemon"),
    );
    const [display, bus] = await Promise.all(helpers.map((child) => lines(child)()));
    Object.assign(env, { DISPLAY: `:${display}`, DBUS_SESSION_BUS_ADDRESS: bus, AT_SPI_BUS_ADDRESS: bus });

    home.spawn([], "/usr/libexec/at-spi2-registryd");
    await lines(home.spawn(["--sm-disable", "--startup", "echo ready"], "openbox"))();
    await this.run("gdbus", "wait", "--session", "org.a11y.atspi.Registry");

    this.#reader = home.spawn([ACCESSIBILITY], "/usr/bin/python3");
    this.#nextReply = lines(this.#reader);

    // For the program alone: the reader is warned whenever it meets an application that is still starting.
    env.G_DEBUG = "fatal-warnings";
  }

  async run(command, ...args) {
    const { stdout } = await promisify(execFile)(command, args, { env: this.home.env, timeout: PATIENCE_MS });
    return stdout.trim();
  }

  get #settingsFile() {
    return join(this.home.env.XDG_CONFIG_HOME, "glib-2.0/settings/keyfile");
  }

  /** Replaces the program's settings with these strings, numbers and booleans. */
  configure(settings) {
    const entries = Object.entries(settings).map(([key, value]) => `${key}=${JSON.stringify(value)}\n`);
    write(this.#settingsFile, `[io/github/handsup/HandsUp]\n${entries.join("")}`);
  }

  /** The settings file's text. */
  get settings() {
    return readFileSync(this.#settingsFile, "utf8");
  }

  /** Starts the program. Its `exit()` waits for it to end, and checks that it did so cleanly and in silence. */
  launch(...args) {
    const child = this.home.spawn(args);
    const closed = once(child, "close");
    let stderr = "";
    child.stdout.resume();
    child.stderr.on("data", (data) => (stderr += data));
    closed.then(() => process.stderr.write(stderr));

    return {
      async exit(signal) {
        if (signal) child.kill(signal);
        await eventually(() => child.exitCode !== null || child.signalCode !== null, "the program to end");
        const [status] = await closed;
        assert.deepEqual({ status, stderr }, { status: signal === "SIGKILL" ? null : 0, stderr: "" });
      },
    };
  }

  async #ask(request) {
    this.#reader.stdin.write(`${JSON.stringify(request)}\n`);
    const { result, error } = JSON.parse(await this.#nextReply());
    if (error) throw new Error(error);
    return result;
  }

  /** Waits for a window that shows all these texts or patterns, and resolves to everything it shows. */
  see(...wanted) {
    const has = (names, text) => names.some((name) => (text instanceof RegExp ? text.test(name) : name === text));
    return eventually(async () => {
      const windows = (await this.#ask({})).map(({ title, names }) => [title, ...names]);
      const found = windows.find((names) => wanted.every((text) => has(names, text)));
      return found ?? assert.fail(`The windows show ${JSON.stringify(windows)}`);
    }, wanted.join(", "));
  }

  /** Waits until no window shows this text. */
  seeNo(text) {
    const shows = ({ title, names }) => title === text || names.includes(text);
    return eventually(async () => !(await this.#ask({})).some(shows), `“${text}” to go`);
  }

  /** Waits for a button or a switch with this name, and presses it. */
  press(name) {
    return eventually(() => this.#ask({ press: name }), `a button named “${name}”`);
  }

  /** Waits until the window with the keyboard has a title that matches. */
  focused(title) {
    return eventually(async () => {
      const active = await this.run("xdotool", "getactivewindow", "getwindowname");
      return title.test(active) || assert.fail(`The keyboard is in “${active}”`);
    }, `the keyboard to be in ${title}`);
  }

  key(name) {
    return this.run("xdotool", "key", name);
  }

  /** The screen as it is at any moment, in XWD format. */
  get framebuffer() {
    return join(this.home.path, "Xvfb_screen0");
  }

  async screenshot(path = join(this.home.path, "screen.bmp")) {
    await this.run("convert", `xwd:${this.framebuffer}`, path);
    return path;
  }

  /** Waits for a QR code on the screen, and resolves to its text. */
  scan() {
    const options = ["--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"];
    return eventually(async () => this.run("zbarimg", ...options, await this.screenshot()), "a QR code");
  }
}

async function terminate(child) {
  if (child.exitCode === null && child.kill("SIGTERM")) await once(child, "exit");
}
