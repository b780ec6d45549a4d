import assert from "node:assert/strict";
import test from "node:test";

import { eventually } from "../support/desktop.js";
import { setUp } from "./teacher.js";

test("a quiz written from the keyboard is all there after the program is killed", async (t) => {
  const { desktop } = await setUp(t);
  const type = (text) => desktop.run("xdotool", "type", "--delay", "20", text);
  const press = async (...keys) => {
    for (const key of keys) await desktop.key(key);
  };
  const stored = async () => {
    const sql = "SELECT content FROM questions WHERE quiz = (SELECT max(id) FROM quizzes) ORDER BY position";
    const rows = await desktop.run("sqlite3", "-readonly", desktop.home.database, sql);
    return rows.split("\n").map((row) => JSON.parse(row));
  };

  let program = desktop.launch();
  await desktop.focused(/^Hands Up$/);
  await press("ctrl+n");
  await desktop.focused(/^Untitled Quiz$/);
  await type("Rivers & <lakes>\tyear 7\t\t\t\tLongest in Europe?\t\tDanube\rVolga");
  await press("shift+Tab", "space", "ctrl+Return");
  await type("A mistake");
  await press("ctrl+Return");
  await type("Deepest lake?\t\tBaikal\rOops");
  await press("ctrl+z");
  await type("Lake Tahoe");
  await press("alt+s");
  await type("45");
  await press("ctrl+Page_Up", "alt+Down", "ctrl+d", "ctrl+z");
  await desktop.see("Rivers & <lakes>");

  const choice = { kind: "choice", seconds: 20, weight: 1 };
  const expected = [
    { ...choice, text: "Longest in Europe?", options: ["Danube", "Volga"], correct: [1] },
    { ...choice, text: "Deepest lake?", options: ["Baikal", "Lake Tahoe"], correct: [], seconds: 45 },
    { ...choice, text: "A mistake", options: [], correct: [] },
  ];
  await eventually(async () => assert.deepEqual(await stored(), expected) ?? true, "the edits to be saved");
  await program.exit("SIGKILL");

  program = desktop.launch();
  await desktop.press("Play “Rivers & <lakes>”");
  await desktop.see("Question 2: Tick the right option");
  assert.deepEqual(await stored(), expected);
  await program.exit("SIGTERM");
});
