// The ways in which live quizzes throw players out, and the teacher's controls over seats.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";

import { newToken, Player } from "../support/player.js";
import { Home } from "../support/program.js";
import { choices, RIGHT, WRONG } from "./quizzes.js";

async function answering(t, ...args) {
  const home = new Home(t);
  const host = await home.host(choices(3), "--scoring", "accuracy", ...args);
  const mia = await Player.join(host, "Mia");
  const bo = await Player.join(host, "Bo");
  await host.skipTo("answering");
  await Promise.all([mia.phase("answering"), bo.phase("answering")]);
  return { home, host, mia, bo };
}

const failure = async (host, line) => {
  host.command(line);
  return (await host.event("command", { ok: false })).message;
};

test("a right answer still scores after a reconnect", async (t) => {
  const { host, mia, bo } = await answering(t);
  assert.deepEqual(await mia.answer(0, RIGHT), { type: "ack", question: 0, round: 0 });
  await mia.disconnect();

  const back = await Player.join(host, "Another name", mia.token);
  assert.deepEqual(back.state.you, {
    name: "Mia", score: 0, streak: 0, correct: 0, rank: 1, answered: true, value: RIGHT,
  });
  await bo.answer(0, WRONG);
  assert.equal((await back.phase("result")).you.score, 1000);
});

test("a reconnect gives no second answer", async (t) => {
  const { home, host, mia } = await answering(t);
  await mia.answer(0, WRONG);
  const back = await Player.join(host, "Mia", mia.token);

  assert.equal((await back.answer(0, RIGHT)).code, "already_answered");
  assert.equal((await back.answer(0, WRONG)).type, "ack");
  const { answers } = home.report().players.find(({ name }) => name === "Mia");
  assert.deepEqual(answers.map(({ value }) => value), [WRONG]);
});

test("a woken phone gets its seat while its old socket looks alive", async (t) => {
  const { host, mia, bo } = await answering(t);
  const woken = await Player.join(host, "Mia", mia.token.toUpperCase());
  await mia.messages.take({ code: "replaced" });
  assert.equal((await mia.answer(0, WRONG)).code, "not_joined");

  await mia.disconnect();
  await Promise.all([woken.answer(0, RIGHT), bo.answer(0, RIGHT)]);
  assert.equal((await woken.phase("result")).you.credit, 1);
});

test("a late answer is not credited to the next question", async (t) => {
  const { home, host, mia } = await answering(t);
  await host.skipTo("result");
  assert.equal((await mia.answer(0, RIGHT)).code, "too_late");
  await host.skipTo("answering");
  assert.equal((await mia.answer(0, RIGHT)).code, "wrong_question");
  assert.deepEqual(home.report().players.flatMap(({ answers }) => answers), []);
});

test("empty and malformed messages are refused, and the seat is kept", async (t) => {
  const { mia } = await answering(t);
  const messages = ["", " ", "null", "[]", "{}", '{"type":1}', '{"type":"start"}', '{"type":"answer"}', "\0",
    '{"type":"join"}', '{"type":"answer","question":-1}', '{"type":"\\ud800"}', Buffer.from('{"type":"ping"}')];
  for (const message of messages) {
    mia.socket.send(message);
    assert.equal((await mia.messages.take({ type: "error" })).code, "bad_message");
  }
  assert.equal((await mia.answer(0)).code, "bad_answer");
  assert.equal((await mia.answer(0, RIGHT)).type, "ack");
});

test("answers and joins are told to nobody else, and replies keep their order", async (t) => {
  const { host, mia, bo } = await answering(t);
  const seen = [mia.messages.all.length, bo.messages.all.length];
  await Player.join(host, "Late");
  mia.send({ type: "answer", question: 0, value: RIGHT });
  mia.send({ type: "answer", question: 0, value: WRONG });
  await mia.messages.take({ type: "error" });
  for (const player of [mia, bo]) {
    player.send({ type: "ping" });
    await player.messages.take({ type: "pong" });
  }

  assert.deepEqual(mia.messages.all.slice(seen[0]).map(({ type }) => type), ["ack", "error", "pong"]);
  assert.deepEqual(bo.messages.all.slice(seen[1]), [{ type: "pong" }]);
});

test("a phone that lost its token gets its seat with the teacher's approval", async (t) => {
  const { host, mia } = await answering(t);
  await mia.answer(0, RIGHT);
  const phone = await Player.connect(host);
  assert.equal((await phone.join("mia")).code, "name_taken");

  assert.equal((await phone.join("mia", newToken(), { reclaim: true })).code, "awaiting_approval");
  await host.event("request", { reclaim: true });
  host.command("refuse Mia");
  await phone.messages.take({ code: "name_taken" });

  await phone.join("mia", newToken(), { reclaim: true });
  host.command("approve MIA");
  const { you } = await phone.phase("answering");
  assert.deepEqual([you.name, you.answered], ["Mia", true]);
  await mia.messages.take({ code: "replaced" });
  assert.equal((await (await Player.connect(host)).join("Mia", mia.token)).code, "name_taken");
});

test("an approval cannot give a seat to the wrong phone", async (t) => {
  const { host, mia } = await answering(t);
  const [first, second] = [await Player.connect(host), await Player.connect(host)];
  assert.equal((await first.join("Mia", newToken(), { reclaim: true })).code, "awaiting_approval");
  assert.equal((await second.join("mia", newToken(), { reclaim: true })).code, "name_taken");

  await Player.join(host, "Mia", mia.token);
  await first.messages.take({ code: "name_taken" });
  assert.match(await failure(host, "approve Mia"), /Nobody called Mia is waiting/);
});

test("a player is removed by the name on show, even after leaving", async (t) => {
  const { home, host, mia } = await answering(t, "--aliases");
  await Player.join(host, "Otter");
  await mia.answer(0, RIGHT);
  mia.send({ type: "leave" });
  assert.equal((await mia.messages.take(({ you }) => you?.left)).you.alias, "Otter");

  host.command("kick Otter");
  await host.skipTo("result");
  assert.deepEqual(home.report().players.map(({ name }) => name), ["Bo", "Otter"]);
});

test("whoever is removed cannot bounce straight back", async (t) => {
  const { home, host, mia, bo } = await answering(t);
  host.command("kick mia");
  await mia.messages.take({ code: "removed" });
  const rejoin = async (token) => (await Player.connect(host)).join("Mia", token);
  assert.equal((await rejoin(mia.token)).code, "removed");
  assert.equal((await rejoin(newToken())).code, "awaiting_approval");
  assert.equal((await Player.join(host, "Bo", bo.token)).state.you.name, "Bo");
  assert.deepEqual(home.report().players.map(({ name }) => name), ["Bo"]);
  assert.match(await failure(host, "kick Nobody"), /No player is called Nobody/);
});

test("lock, capacity, rename, hidden names and the last minute's joins", async (t) => {
  const { host, mia, bo } = await answering(t, "--max-players", "2");
  const late = await Player.connect(host);
  assert.deepEqual(await late.join("Late"), { type: "error", code: "room_full", limit: "2 players" });
  host.command("lock");
  await host.event("command", { command: "lock" });
  assert.equal((await late.join("Late")).code, "room_locked");

  host.command("rename Mia -> Mia Nguyễn");
  await mia.messages.take(({ you }) => you?.name === "Mia Nguyễn");
  assert.match(await failure(host, "rename Bo -> mia nguyễn"), /Another player/);

  host.command("hide-names");
  await host.skipTo("leaderboard");
  const { top, you } = await bo.phase("leaderboard");
  assert.deepEqual(top.map(({ name }) => name), ["Otter", you.alias]);

  host.command("kick-recent");
  await Promise.all([mia, bo].map(({ messages }) => messages.take({ code: "removed" })));
});

test("pause refuses answers, and added time reaches the phones", async (t) => {
  const { host, mia } = await answering(t);
  host.command("pause");
  const paused = await mia.messages.take({ paused: true });
  assert.equal((await mia.answer(0, RIGHT)).code, "not_answering");

  host.command("add-time 30");
  assert.equal((await mia.messages.take({ paused: true })).remaining_ms, paused.remaining_ms + 30_000);
  host.command("continue");
  await host.event("continued");
  assert.equal((await mia.answer(0, RIGHT)).type, "ack");
});

test("another quiz takes every phone and name along", async (t) => {
  const { home, host, mia, bo } = await answering(t);
  const next = home.writeQuiz({ ...choices(1), title: "Next" });
  await mia.answer(0, RIGHT);
  await bo.disconnect();
  assert.match(await failure(host, `again ${next}`), /End or cancel/);

  host.command("end");
  host.command(`again ${next}`);
  const lobby = await mia.phase("lobby");
  assert.deepEqual([lobby.title, lobby.you.score, lobby.game], ["Next", 0, host.game + 1]);
  assert.equal((await host.event("open")).pin, host.pin);
  await host.stop("SIGKILL");
  assert.equal((await Player.join(await home.resume(), undefined, bo.token)).state.you.name, "Bo");
  assert.equal(home.report(host.game).players[0].score, 1000);
});

test("tokens appear nowhere, and the data folder is private", async (t) => {
  const { home, host, mia, bo } = await answering(t);
  await mia.answer(0, RIGHT);
  await host.skipTo("finished");
  await bo.phase("finished");

  const folder = dirname(home.database);
  const files = readdirSync(folder).map((name) => join(folder, name));
  const everything = JSON.stringify([bo.messages.all, mia.messages.all, host.events.all, host.stderr, home.report()]);
  for (const text of [everything, ...files.map((file) => readFileSync(file, "latin1"))])
    assert.ok(!text.includes(mia.token));
  for (const path of [folder, ...files]) assert.equal(statSync(path).mode & 0o077, 0, path);
});
