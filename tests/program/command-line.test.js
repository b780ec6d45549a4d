import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";

import { Inbox } from "../support/inbox.js";
import { Player } from "../support/player.js";
import { HEADLESS, Home } from "../support/program.js";
import { choices, RIGHT, WRONG } from "./quizzes.js";

const NAMES = ["李", "Bo", "مريم", "👩‍🚀", "<b>&amp;"];

test("wrong usage exits with 2, and a failure with 1", (t) => {
  const home = new Home(t, { DISPLAY: "", WAYLAND_DISPLAY: "" });
  const quiz = home.writeQuiz(choices(1));
  const cases = [
    [2, /Unknown command/, "frobnicate"],
    [2, /which quiz/, "host"],
    [2, /Unexpected argument/, "host", quiz, quiz],
    [2, /--pace takes one of/, "host", quiz, "--pace", "fast"],
    [2, /--port takes a number/, "host", quiz, "--port", "65536"],
    [2, /--max-players takes a number/, "host", quiz, "--max-players", "-1"],
    [2, /--bind takes an IP address/, "host", quiz, "--bind", "nowhere"],
    [2, /public URL/, "host", quiz, "--public-url", "quiz.test"],
    [2, /what to list/, "list", "pets"],
    [2, /--format takes/, "report", "last", "--format", "doc"],
    [1, /No game has been played/, "report", "last"],
    [1, /no quiz 7/, "host", "7", ...HEADLESS],
    [1, /missing\.json.*No such file/, "host", "missing.json", ...HEADLESS],
    [1, /--headless/, "host", quiz, "--bind", "127.0.0.1"],
  ];
  for (const [expected, message, ...args] of cases) {
    const { status, stdout, stderr } = home.run(...args);
    assert.deepEqual([status, stdout], [expected, ""], args.join(" "));
    assert.match(stderr, message);
  }
  assert.equal(home.run("list", "games", "--json").stdout, "[]\n");
});

test("a broken quiz file is refused with the question and the field", (t) => {
  const home = new Home(t);
  const quiz = choices(3);
  quiz.questions[2].correct = [3];
  assert.match(home.run("host", home.writeQuiz(quiz), ...HEADLESS).stderr, /Question 3: “correct”/);

  const huge = home.writeQuiz("");
  truncateSync(huge, 100_000_001);
  assert.match(home.run("host", huge, ...HEADLESS).stderr, /larger than 100/);
});

test("a taken port moves to the next", async (t) => {
  const occupant = createServer().listen(0, "127.0.0.1");
  await once(occupant, "listening");
  t.after(() => occupant.close());
  const { port } = occupant.address();

  const host = await new Home(t).host(choices(1), "--port", String(port));
  assert.ok(host.port > port && host.port < port + 100);
  assert.equal(host.url, `http://127.0.0.1:${host.port}/${host.pin}`);
  assert.equal((await Player.join(host, "Mia")).state.phase, "lobby");
});

test("a game is reported and listed, with names as typed", async (t) => {
  const home = new Home(t);
  const host = await home.host({ ...choices(2), title: "A\u001b[2J" }, "--scoring", "accuracy", "--aliases");
  const players = [];
  for (const name of NAMES) players.push(await Player.join(host, name));
  await host.skipTo("answering");
  await Promise.all(players.map((player, index) => player.answer(0, index === 2 ? RIGHT : WRONG)));
  host.command("end");
  await host.event("phase", { phase: "finished" });

  const report = home.report();
  assert.deepEqual([report.game, report.status], [1, "finished"]);
  assert.deepEqual(report.players.map(({ name, rank, score }) => [name, rank, score]), [
    ["مريم", 1, 1000], ["李", 2, 0], ["Bo", 2, 0], ["👩‍🚀", 2, 0], ["<b>&amp;", 2, 0],
  ]);

  const file = join(home.path, "report.txt");
  assert.equal(home.run("report", "1", "-o", file).status, 0);
  const table = readFileSync(file, "utf8");
  assert.match(table, /^ +1 +1000 +1 +0 +0 +0 +0 +0 +مريم$/m);
  for (const name of NAMES) assert.ok(table.includes(name), name);
  assert.ok(!(table + home.run("list", "games").stdout).includes("\u001b"));
});

test("the terminal tells the game in words", async (t) => {
  const home = new Home(t);
  const child = home.spawn(["host", home.writeQuiz(choices(1)), "--headless", "--bind", "127.0.0.1", "--port", "0"]);
  const lines = new Inbox();
  createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  const line = async (pattern) => (await lines.take((text) => pattern.test(text))).match(pattern);

  await line(/█▀▀▀▀▀█/);
  const [, port, pin] = await line(/open http:\/\/127\.0\.0\.1:(\d+)\/(\d{6})/);
  const player = await Player.join({ port, pin }, NAMES[4]);
  await line(/^Joined: <b>&amp; \(1 player\)/);

  // The game goes on by itself after its input has ended.
  child.stdin.end("START\r\n\n  next\nnext\n");
  await line(/^ {2}B {2}Jupiter/);
  await player.answer(0, RIGHT);
  await line(/✓ +1 +Jupiter/);
  await line(/^Final scores/);
  assert.equal((await player.phase("finished")).you.correct, 1);
});

test("output that nobody reads does not stop the game", async (t) => {
  const host = await new Home(t).host(choices(1));
  host.child.stdout.pause();
  for (let i = 0; i < 5000; i++) host.command("unlock");
  host.command("start");
  const player = await Player.join(host, "Mia");
  if (player.state.phase === "lobby") await player.phase("countdown");
  assert.equal(await host.stop(), 0);
});
