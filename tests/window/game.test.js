import assert from "node:assert/strict";
import { test } from "node:test";

import { joinLobby, launchBrowser, newPhone, reads, sees, tap } from "../support/phone.js";
import { advance, launchWithQuiz, play, QUIZ, setUp } from "./teacher.js";

test("a class plays from the QR code to the podium, and stage, phones and report agree", async (t) => {
  const { desktop, port } = await setUp(t);
  const program = await launchWithQuiz(desktop);
  const pin = await play(desktop);

  const browser = await launchBrowser(t, port);
  const [mia, bo] = [await newPhone(browser), await newPhone(browser)];
  await joinLobby(mia, pin, "Mia");
  await joinLobby(bo, pin, "Bo");
  assert.equal(await mia.evaluate(() => isSecureContext), false);
  await desktop.see(`On the stage: ${QUIZ.title}`, `Not started · 2 players · PIN ${pin}`);
  await advance(desktop, "Game PIN", "Mia", "Bo");

  await desktop.see(QUIZ.questions[0].text, "A: Mars", "B: Jupiter");
  await tap(mia, "Jupiter");
  await desktop.see("1 of 2 answered");
  await tap(bo, "Mars");
  await sees(mia, "Correct");
  await sees(bo, "Not this time");
  await advance(desktop, "A: Mars, 1 answer", "B: Jupiter, 1 answer, correct");
  assert.ok(!(await desktop.see("Leaderboard", /^Rank 1: Mia/)).some((name) => name.includes("Bo,")));
  await advance(desktop, "Leaderboard");

  await desktop.see(QUIZ.questions[1].text, "B: False");
  await tap(mia, "False");
  await tap(bo, "False");
  await advance(desktop, "A: True, 0 answers", "B: False, 2 answers, correct");
  await sees(mia, "1st place");

  const report = desktop.home.report();
  assert.equal(report.title, QUIZ.title);
  assert.equal(report.status, "finished");
  assert.deepEqual(
    report.players.map(({ name, rank, answers }) => [name, rank, answers.map(({ value, credit }) => [value, credit])]),
    [
      ["Mia", 1, [[1, 1], [false, 1]]],
      ["Bo", 2, [[0, 0], [false, 1]]],
    ],
  );

  for (const [{ name, rank, score }, phone] of [[report.players[0], mia], [report.players[1], bo]]) {
    await desktop.see("Podium", `Rank ${rank}: ${name}, ${score} points`);
    await reads(phone, `${score.toLocaleString("en")} points`);
    assert.deepEqual(phone.errors, []);
  }

  await desktop.key("ctrl+q");
  await program.exit();
});
