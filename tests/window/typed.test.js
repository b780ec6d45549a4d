import assert from "node:assert/strict";
import { test } from "node:test";

import { Player } from "../support/player.js";
import { advance, play, QUIZ, setUp } from "./teacher.js";

const CLOUD = { ...QUIZ, questions: [{ kind: "cloud", text: "Mars in a word", seconds: 600 }] };

/** Resolves once a class has typed `words`, and the stage shows the covered cloud. */
async function playCloud(t, words) {
  const { desktop, port } = await setUp(t);
  const program = desktop.launch(desktop.home.writeQuiz(CLOUD));
  await desktop.press("Add");
  const room = { port, pin: await play(desktop) };
  const players = await Promise.all(words.map((_, i) => Player.join(room, `Player ${i}`)));

  await advance(desktop, "Game PIN");
  await players[0].phase("answering");
  for (const [i, word] of words.entries()) await players[i].answer(0, word);
  await desktop.see(/^What the class typed stays covered/);
  return { desktop, program };
}

test("the teacher strikes an entry out before the class sees any", async (t) => {
  const { desktop, program } = await playCloud(t, ["red", "rude", "dusty"]);
  assert.ok(!(await desktop.see("Typed answers")).includes("rude"));

  await desktop.press("Show…");
  await desktop.focused(/^Typed Answers$/);
  await desktop.key("Return");
  await desktop.press("Strike out “rude”");
  await desktop.press("Strike out “dusty”");
  await desktop.press("Put back “dusty”");
  await desktop.see("Put back “rude”", "Strike out “dusty”");
  await desktop.press("Reveal on Stage");

  const stage = await desktop.see("Word cloud", "red", "dusty");
  assert.ok(!stage.some((text) => text.includes("rude")));
  await desktop.seeNo("rude");
  await program.exit("SIGTERM");
});

test("Page Down neither reveals nor skips a covered cloud, and R reveals it", async (t) => {
  const { desktop, program } = await playCloud(t, ["red"]);
  await advance(desktop, "Mars in a word");
  assert.ok(!(await desktop.see(/^R reveals the answers/)).includes("red"));

  await desktop.key("r");
  await desktop.press("Strike out “red”");
  await desktop.see("No answers to show");
  await program.exit("SIGTERM");
});
