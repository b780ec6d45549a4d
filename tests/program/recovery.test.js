// The host is stopped, killed, or cannot write.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";

import { Player } from "../support/player.js";
import { HEADLESS, Home, PROGRAM } from "../support/program.js";
import { choices, RIGHT } from "./quizzes.js";

async function midGame(t, quiz = choices(2)) {
  const home = new Home(t);
  const host = await home.host(quiz, "--scoring", "accuracy");
  const [mia, bo] = [await Player.join(host, "Mia"), await Player.join(host, "Bo")];
  await host.skipTo("answering");
  return { home, host, mia, bo };
}

for (const how of ["SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "quit"]) {
  test(`after ${how} the game resumes paused, with the same PIN, port and answers`, async (t) => {
    const { home, host, mia, bo } = await midGame(t);
    await mia.answer(0, RIGHT);
    if (how === "quit") host.command(how);
    else host.child.kill(how);
    assert.equal((await once(host.child, "exit"))[0], how === "SIGKILL" ? null : 0, host.stderr);
    assert.equal(home.report().status, "playing");

    const resumed = await home.resume();
    assert.deepEqual([resumed.game, resumed.pin, resumed.port], [host.game, host.pin, host.port]);
    const back = await Player.join(resumed, "Mia", mia.token);
    assert.deepEqual([back.state.phase, back.state.paused, back.state.you.answered], ["answering", true, true]);

    const other = await Player.join(resumed, "Bo", bo.token);
    resumed.command("continue");
    await resumed.event("continued");
    await other.answer(0, RIGHT);
    assert.equal((await back.phase("result")).you.score, 1000);
  });
}

test("a game's picture comes back with it", async (t) => {
  const data = execFileSync("convert", ["-size", "30x20", "xc:red", "png:-"]).toString("base64");
  const { home, host, mia } = await midGame(t, choices(1, { picture: { data, alt: "Red" } }));
  await host.stop("SIGKILL");

  const resumed = await home.resume();
  const { picture } = (await Player.join(resumed, "Mia", mia.token)).state.question;
  const response = await fetch(new URL(picture.url, resumed.url));
  assert.deepEqual([picture.alt, response.headers.get("content-type")], ["Red", "image/png"]);
});

test("a resumed question has at least five seconds", async (t) => {
  const { home, host, mia } = await midGame(t, choices(1, { seconds: 3 }));
  await host.stop("SIGKILL");
  const back = await Player.join(await home.resume(), "Mia", mia.token);
  assert.equal(back.state.remaining_ms, 5000);
});

test("resume never takes a running room, nor reopens a finished one", async (t) => {
  const { home, host } = await midGame(t);
  const refusal = (...args) => {
    const { status, stderr } = home.run("resume", ...HEADLESS, ...args);
    assert.equal(status, 1);
    return stderr;
  };
  assert.match(refusal(), /no game to resume/);
  assert.match(refusal("1"), /still running/);
  assert.match(refusal("2"), /no game 2/);

  await host.skipTo("finished");
  await host.stop();
  assert.match(refusal("1"), /is over/);
});

const faults = {
  "the disk takes no more": {
    told: /File too large|disk/,
    async start({ host }) {
      const limit = (size) => execFileSync("prlimit", [`--pid=${host.child.pid}`, `--fsize=${size}:`]);
      limit(0);
      return () => limit("unlimited");
    },
  },
  "another program locks the library": {
    told: /another program/,
    async start({ home }) {
      const shell = home.spawn(["-cmd", ".timeout 5000", home.database], "sqlite3");
      shell.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
      await once(shell.stdout, "data");
      return () => shell.stdin.end();
    },
  },
};

for (const [name, fault] of Object.entries(faults)) {
  test(`while ${name}, nothing is acknowledged or revealed, and then the game goes on`, async (t) => {
    const game = await midGame(t);
    const { home, host, mia, bo } = game;
    await Promise.all([mia.phase("answering"), bo.phase("answering")]);
    const repair = await fault.start(game);
    const seen = mia.messages.all.length;

    mia.send({ type: "answer", question: 0, value: RIGHT });
    await mia.messages.take({ type: "hold" });
    await host.event("paused", { reason: "storage" });
    const late = await Player.connect(host);
    const joining = late.join("Late");
    await late.messages.take({ type: "hold" });
    host.command("next");
    assert.match((await host.event("command", { ok: false })).message, fault.told);
    assert.deepEqual(mia.messages.all.slice(seen), [{ type: "hold" }]);
    assert.deepEqual(late.messages.all, [{ type: "hold" }]);

    repair();
    await host.event("continued");
    await mia.messages.take({ type: "ack" });
    assert.equal((await joining).type, "state");
    await Promise.all([bo.answer(0, RIGHT), late.answer(0, RIGHT)]);
    await mia.phase("result");
    assert.deepEqual(home.report().players.map(({ score }) => score), [1000, 1000, 1000]);
  });

  test(`while ${name}, the host can still quit`, async (t) => {
    const game = await midGame(t);
    await fault.start(game);
    game.mia.send({ type: "answer", question: 0, value: RIGHT });
    await game.host.event("paused", { reason: "storage" });
    assert.equal(await game.host.stop(), 0);
    assert.ok(!game.mia.messages.all.some(({ type }) => type === "ack"));
  });
}

/** A home whose disk syncs do not return between `stall()` and `release()`. */
function homeWithStallingDisk(t) {
  const home = new Home(t);
  const flag = join(home.path, "stalled");
  Object.assign(home.env, {
    LD_PRELOAD: join(dirname(PROGRAM), "../tests/libstalling-disk.so"),
    ASAN_OPTIONS: "verify_asan_link_order=0",
    STALL_WHILE_EXISTS: flag,
  });
  return Object.assign(home, { stall: () => writeFileSync(flag, ""), release: () => rmSync(flag) });
}

test("a disk that stalls pauses the game, and nothing unsaved is told", async (t) => {
  const home = homeWithStallingDisk(t);
  const host = await home.host(choices(1));
  const mia = await Player.join(host, "Mia");
  await host.skipTo("answering");

  home.stall();
  const joining = (await Player.connect(host)).join("Late");
  await host.event("paused", { reason: "storage" });
  await mia.messages.take({ type: "hold" });
  assert.deepEqual(host.events.all.filter(({ event }) => event === "join").map(({ name }) => name), ["Mia"]);

  home.release();
  await joining;
  await host.event("continued");
  assert.equal((await mia.answer(0, RIGHT)).type, "ack");
});

test("a skip does not hit a phase that has not been shown yet", async (t) => {
  const home = homeWithStallingDisk(t);
  const host = await home.host(choices(2));
  const mia = await Player.join(host, "Mia");
  await host.skipTo("answering");

  // The answer closes the question, but the teacher is still looking at it.
  home.stall();
  mia.send({ type: "answer", question: 0, value: RIGHT });
  mia.send({ type: "ping" });
  await mia.messages.take({ type: "pong" });
  host.command("next");
  host.command("help");
  await host.event("command", { command: "help" });

  home.release();
  await mia.messages.take({ type: "ack" });
  assert.equal((await Player.join(host, "Mia", mia.token)).state.phase, "result");
});

test("a damaged library is named and left as it is", (t) => {
  const home = new Home(t);
  mkdirSync(dirname(home.database), { recursive: true });
  writeFileSync(home.database, "not a database ".repeat(500));

  const { status, stderr } = home.run("host", home.writeQuiz(choices(1)), ...HEADLESS);
  assert.equal(status, 1);
  assert.match(stderr, /library\.db is damaged/);
  assert.equal(readFileSync(home.database, "utf8"), "not a database ".repeat(500));
});

test("several programs can make and use one library at once", async (t) => {
  const home = new Home(t);
  const hosts = await Promise.all([1, 2, 3, 4].map(() => home.host(choices(1))));
  await Promise.all(hosts.map((host) => Player.join(host, "Mia")));
  assert.deepEqual(JSON.parse(home.run("list", "games", "--json").stdout).map(({ players }) => players), [1, 1, 1, 1]);
});
