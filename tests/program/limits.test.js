// What the network may and may not do.

import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { newToken, Player } from "../support/player.js";
import { HEADLESS, Home, Host, PROGRAM } from "../support/program.js";
import { countDescriptors, residentMegabytes } from "../support/usage.js";
import { choices, RIGHT } from "./quizzes.js";

async function request(host, path, headers = {}) {
  const [response] = await once(get({ host: "127.0.0.1", port: host.port, path, headers, agent: false }), "response");
  response.body = "";
  for await (const chunk of response) response.body += chunk;
  return response;
}

async function openSocket(host) {
  const socket = connect(host.port, "127.0.0.1").resume();
  socket.ended = new Promise((resolve) => socket.on("error", resolve).on("close", resolve));
  await once(socket, "connect");
  return socket;
}

async function settle(condition) {
  for (let tries = 0; tries < 200 && !condition(); tries++) await sleep(50);
  assert.ok(condition());
}

test("only the page and a room's summary are served", async (t) => {
  const host = await new Home(t).host(choices(1));
  const page = await request(host, `/${host.pin}`);
  assert.match(page.body, /<html/);
  assert.match(page.headers["content-security-policy"], /^default-src 'none'; script-src 'self';/);
  assert.equal((await request(host, "/", { "If-None-Match": page.headers.etag })).statusCode, 304);

  for (const range of ["bytes=0-999999", `bytes=${"0-,".repeat(5000)}0-`])
    assert.equal((await request(host, "/", { Range: range })).body, page.body);

  const summary = await request(host, `/api/rooms/${host.pin}`);
  assert.deepEqual(JSON.parse(summary.body), { title: "Planets", mode: "live", status: "waiting" });
  for (const path of ["/api/rooms/000000", "/api/rooms", "/library.db", "/../../etc/passwd", "/%2e%2e/x.js", "/%ff"])
    assert.ok([400, 404].includes((await request(host, path)).statusCode), path);
});

test("a foreign Host or Origin is refused, and compression is never agreed", async (t) => {
  const host = await new Home(t).host(choices(1), "--public-url", "https://quiz.test/");
  assert.equal(host.url, `https://quiz.test/${host.pin}`);
  assert.equal((await request(host, "/", { Host: "other.test" })).statusCode, 403);
  await assert.rejects(Player.connect(host, { origin: "http://other.test" }), /403/);
  await assert.rejects(Player.connect(host, { headers: { Host: "other.test" } }), /403/);

  const player = await Player.connect(host, { origin: "https://quiz.test", perMessageDeflate: true });
  assert.equal(player.socket.extensions, "");
  assert.equal((await player.join("Mia")).type, "state");
});

test("wrong PINs are limited, but never against an existing seat", async (t) => {
  const host = await new Home(t).host(choices(1));
  const mia = await Player.join(host, "Mia");
  const guesser = await Player.connect({ ...host, pin: "000000" });
  assert.equal((await guesser.join("Eve")).code, "no_room");
  for (let i = 1; i < 60; i++) assert.equal((await request(host, "/api/rooms/000000")).statusCode, 404);

  assert.equal((await request(host, `/api/rooms/${host.pin}`)).statusCode, 429);
  assert.equal((await (await Player.connect(host)).join("Eve")).limit, "60 wrong PINs a minute");
  assert.equal((await Player.join(host, "Mia", mia.token)).state.you.name, "Mia");
});

test("a message may have 16 KiB, in any number of fragments", async (t) => {
  const player = await Player.connect(await new Home(t).host(choices(1)));
  const message = '{"type":"ping"}'.padEnd(16_384);
  for (let i = 0; i < 3; i++) {
    player.socket.send(message);
    for (let at = 0; at < message.length; at += 64)
      player.socket.send(message.slice(at, at + 64), { fin: at + 64 === message.length });
  }
  for (let i = 0; i < 6; i++) await player.messages.take({ type: "pong" });

  player.socket.send(`${message} `);
  assert.equal((await player.messages.take({ type: "error" })).limit, "16384 bytes a message");
  assert.equal(await player.closed, 1009);
});

const repeat = (count, action) => Array.from({ length: count }, action);

const abuses = {
  oversized: ({ socket }) => socket.send("x".repeat(1 << 20)),
  fragmented: ({ socket }) => repeat(300, () => socket.send("x".repeat(1000), { fin: false })),
  nested: ({ socket }) => socket.send("[".repeat(16_000)),
  flooding: (player) => repeat(500, () => player.send({ type: "ping" })),
  "flooding with control frames": ({ socket }) => repeat(500, () => socket.ping("x".repeat(125))),
  "flooding with control frames between messages": (player) =>
    repeat(10, () => [repeat(100, () => player.socket.ping("x".repeat(125))), player.send({ type: "ping" })]),
};

async function abuseOnce(host) {
  await Promise.all(
    Object.values(abuses).map(async (abuse) => {
      const player = await Player.connect(host);
      abuse(player);
      await player.closed;
    }),
  );
  const requests = [
    `POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 100000000\r\n\r\n${"x".repeat(1 << 20)}`,
    `GET / HTTP/1.1\r\n${"X: y\r\n".repeat(20_000)}`,
    "GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: keep-alive\r\n\r\n",
    "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n",
    "\x16\x03\x01 not HTTP\r\n\r\n",
  ];
  for (const text of requests) {
    const socket = await openSocket(host);
    socket.write(text);
    await socket.ended;
  }
  (await openSocket(host)).end("GET / HT");
}

test("abusive clients are dropped while a game carries on, with memory and descriptors flat", async (t) => {
  const home = new Home(t);
  const host = await home.host(choices(60), "--scoring", "accuracy");
  const mia = await Player.join(host, "Mia");
  const descriptors = countDescriptors(host.child.pid);
  let memory;

  for (let question = 0; question < 60; question++) {
    await host.skipTo("answering");
    const [, reply] = await Promise.all([abuseOnce(host), mia.answer(question, RIGHT), sleep(60)]);
    assert.equal(reply.type, "ack");
    await host.event("phase", { phase: "result" });
    if (question === 10) memory = residentMegabytes(host.child.pid);
  }

  await settle(() => countDescriptors(host.child.pid) <= descriptors);
  // The sanitizer holds freed memory back, and finds leaks by itself at exit.
  if (!process.env.HANDSUP_SANITIZED) assert.ok(residentMegabytes(host.child.pid) - memory < 2);
  assert.equal(home.report().players[0].score, 60_000);
  assert.equal(await host.stop(), 0, host.stderr);
});

test("a phone that stops reading is dropped, and gets the whole view when it returns", async (t) => {
  const long = { text: "x".repeat(4000), options: repeat(8, (_, i) => `${i}`.repeat(1000)) };
  const host = await new Home(t).host(choices(1, long));
  const stalled = await Player.join(host, "Mia");
  await host.skipTo("answering");
  const descriptors = countDescriptors(host.child.pid);

  stalled.socket.pause();
  repeat(2000, () => host.command("add-time 1"));
  await settle(() => countDescriptors(host.child.pid) < descriptors);
  stalled.socket.terminate();
  assert.equal((await Player.join(host, "Mia", stalled.token)).state.question.options.length, 8);
});

test("one long view reaches a slow reader", async (t) => {
  const host = await new Home(t).host(choices(150, { text: "x".repeat(4000), explanation: "y".repeat(4000) }));
  const gone = await Player.join(host, "Mia");
  await gone.disconnect();
  await host.skipTo("finished");

  const slow = await Player.connect(host);
  slow.socket.pause();
  const joining = slow.join("Mia", gone.token);
  slow.send({ type: "ping" });
  await sleep(200);
  slow.socket.resume();
  assert.equal((await joining).review.length, 150);
});

test("idle connections cannot keep a class out, even with few descriptors", async (t) => {
  const home = new Home(t);
  const args = ["--nofile=200:200", PROGRAM, "host", home.writeQuiz(choices(1))];
  const host = await Host.open(home.spawn([...args, ...HEADLESS, "--port", "0"], "prlimit"));
  const mia = await Player.join(host, "Mia");
  const idle = await Promise.all(repeat(400, () => openSocket(host)));
  t.after(() => idle.forEach((socket) => socket.destroy()));

  await Player.join(host, "Bo");
  await host.skipTo("answering");
  assert.equal((await mia.answer(0, RIGHT)).type, "ack");
});

test("silent and unjoined connections are closed, and quiet players are not", async (t) => {
  const home = new Home(t);
  const host = await home.host(choices(1));
  const quiet = await Player.join(host, "Quiet");
  const silent = await Player.connect(host, { autoPong: false });
  await silent.join("Silent");
  const waiting = await Player.connect(host);
  await waiting.join("Quiet", newToken(), { reclaim: true });
  const unjoined = await Player.connect(host);
  const wordless = await openSocket(host);
  await host.skipTo("answering");

  await Promise.all([silent.closed, unjoined.closed, wordless.ended]);
  assert.equal(waiting.socket.readyState, waiting.socket.OPEN);
  assert.equal((await quiet.answer(0, RIGHT)).type, "ack");
  await host.skipTo("result");
  assert.deepEqual(home.report().players[1].missed, [{ question: 0, reason: "offline" }]);
});
