import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { test } from "node:test";

import { Home } from "../support/program.js";
import { QUIZ, setUp } from "./teacher.js";

test("with no display, the program says so", (t) => {
  const { status, stderr } = new Home(t, { DISPLAY: "", GDK_BACKEND: "x11" }).run();
  assert.equal(status, 1);
  assert.match(stderr, /no display.*--headless/);
});

test("a second launch offers its file in the first one's window, and a broken file is explained", async (t) => {
  const { desktop } = await setUp(t);
  const program = desktop.launch();
  await desktop.see("Play “Number Sense”");

  const broken = desktop.home.writeQuiz({ questions: [QUIZ.questions[1], { ...QUIZ.questions[0], correct: [5] }] });
  await desktop.launch(broken).exit();
  await desktop.press("Add");
  await desktop.see(`Could Not Open “${basename(broken)}”`, /^Question 2: .*correct/);
  await program.exit("SIGTERM");
  assert.equal(JSON.parse(desktop.home.run("list", "quizzes", "--json").stdout).length, 4);
});

test("a damaged library is named and left untouched", async (t) => {
  const { desktop } = await setUp(t);
  const { database } = desktop.home;
  const damage = "This is no longer a database. ".repeat(500);
  mkdirSync(dirname(database), { recursive: true });
  writeFileSync(database, damage);

  const program = desktop.launch();
  const texts = await desktop.see("Could Not Open Your Library");
  assert.match(texts.find((text) => text.includes(database)), /damaged.*left as it is/);
  assert.equal(readFileSync(database, "utf8"), damage);

  rmSync(database);
  await desktop.press("Try Again");
  await desktop.see("Play “Number Sense”");
  await program.exit("SIGTERM");
});

test("a signal ends the program cleanly with dialogs open", async (t) => {
  const { desktop } = await setUp(t);
  for (const [button, title] of [["Test…", /^Test/], ["Play “Number Sense”", /^Play$/], ["Open File…", /^Open/]]) {
    const program = desktop.launch();
    await desktop.press(button);
    await desktop.focused(title);
    await program.exit("SIGTERM");
  }
});
