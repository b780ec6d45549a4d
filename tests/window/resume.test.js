import assert from "node:assert/strict";
import { test } from "node:test";

import { INSECURE_ORIGIN } from "../support/phone.js";
import { Player } from "../support/player.js";
import { advance, launchWithQuiz, play, QUIZ, setUp, start } from "./teacher.js";

test("a game that was killed resumes with its PIN, port, seats and answers", async (t) => {
  const { desktop, port } = await setUp(t);
  const first = await launchWithQuiz(desktop);
  const room = { port, pin: await play(desktop) };
  const [mia, bo] = [await Player.join(room, "Mia"), await Player.join(room, "Bo")];
  await start(desktop, mia);
  assert.equal((await mia.answer(0, 1)).type, "ack");
  await first.exit("SIGKILL");

  // Now only the saved game knows the port.
  desktop.configure({ "public-url": INSECURE_ORIGIN });
  const second = desktop.launch();
  await desktop.see(QUIZ.title, new RegExp(`Question 1 of 2 · 2 players · PIN ${room.pin}`));
  await desktop.press("Resume");
  await desktop.see(`On the stage: ${QUIZ.title}`);

  const { state } = await Player.join(room, "Someone else", mia.token);
  assert.deepEqual([state.phase, state.paused, state.you.name, state.you.value], ["answering", true, "Mia", 1]);

  const boAgain = await Player.join(room, "Bo", bo.token);
  await advance(desktop, "Paused");
  await boAgain.messages.take({ type: "state", phase: "answering", paused: false });
  assert.equal((await boAgain.answer(0, 0)).type, "ack");
  await desktop.see("A: Mars, 1 answer", "B: Jupiter, 1 answer, correct");

  await second.exit("SIGHUP");
  assert.equal(desktop.home.report().status, "playing");
});

test("each interrupted game can be ended or cancelled instead", async (t) => {
  const { desktop } = await setUp(t);
  const games = [];
  for (const title of ["Older", "Newer"]) {
    const host = await desktop.home.host({ ...QUIZ, title });
    const mia = await Player.join(host, "Mia");
    await host.skipTo("answering");
    await mia.answer(0, 1);
    await host.stop("SIGKILL");
    games.push(host.game);
  }

  const program = desktop.launch();
  await desktop.see("Older", "Newer");
  await desktop.press("End…");
  await desktop.press("End Game");
  await desktop.seeNo("Newer");
  await desktop.press("Cancel…");
  await desktop.press("Cancel Game");
  await desktop.seeNo("Older");
  await program.exit("SIGINT");

  const [older, newer] = games.map((game) => desktop.home.report(game));
  assert.deepEqual([older.status, newer.status], ["cancelled", "finished"]);
  assert.ok(newer.players[0].score > 0);
});

test("closing the window in mid-game asks first, and the game can be resumed", async (t) => {
  const { desktop, port } = await setUp(t);
  const program = await launchWithQuiz(desktop);
  const room = { port, pin: await play(desktop) };
  const mia = await Player.join(room, "Mia");
  await advance(desktop, "Game PIN");
  await mia.phase("countdown");

  await desktop.run("xdotool", "search", "--onlyvisible", "--name", "^Hands Up$", "windowactivate");
  await desktop.focused(/^Hands Up$/);
  await desktop.key("ctrl+w");
  await desktop.press("Keep Playing");
  await desktop.seeNo("Quit During a Game?");
  await desktop.press("Show Stage");
  await desktop.focused(/^Planets/);

  await desktop.key("ctrl+q");
  await desktop.see("Quit During a Game?");
  await desktop.press("Quit");
  await program.exit();
  await mia.closed;

  const resumed = desktop.launch("resume", "--bind", "127.0.0.1");
  await desktop.see("Paused");
  assert.equal((await Player.join(room, "", mia.token)).state.you.name, "Mia");
  await resumed.exit("SIGTERM");
});
