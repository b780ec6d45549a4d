// Measures from the program's launch until its window is painted: node tests/window/startup.bench.js

import assert from "node:assert/strict";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop, eventually } from "../support/desktop.js";

const [WIDTH, HEIGHT] = [1280, 720];
const RUNS = 9;
const PATIENCE_MS = 4000;

/** The desktop is black, and the window opens in its middle. */
function isPainted(screen) {
  const pixel = Buffer.alloc(3);
  readSync(screen, pixel, 0, 3, fstatSync(screen).size - 4 * (WIDTH * (HEIGHT / 2) + WIDTH / 2));
  return pixel.every((channel) => channel > 200);
}

async function measure(t, desktop) {
  const screen = openSync(desktop.framebuffer);
  const times = [];

  for (let run = 0; run < RUNS; run++) {
    await eventually(() => !isPainted(screen), "an empty screen");
    const start = performance.now();
    const program = desktop.launch();
    while (!isPainted(screen) && performance.now() - start < PATIENCE_MS) await sleep(2);
    times.push(Math.round(performance.now() - start));
    await program.exit("SIGTERM");
  }
  closeSync(screen);

  const median = [...times].sort((a, b) => a - b)[RUNS >> 1];
  t.diagnostic(`median ${median} ms, of ${times.join(", ")}`);
}

test("with the samples", async (t) => measure(t, await Desktop.start(t, `${WIDTH}x${HEIGHT}`)));

test("with 1,000 quizzes", async (t) => {
  const desktop = await Desktop.start(t, `${WIDTH}x${HEIGHT}`);
  const fill = `WITH RECURSIVE n (i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
    INSERT INTO quizzes (title, tags, n_questions, modified) SELECT 'Unit ' || i, 'science', 20, i FROM n`;
  const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";

  desktop.home.run("list", "quizzes");
  await desktop.run("/usr/bin/python3", "-c", script, desktop.home.database, fill);
  assert.equal(JSON.parse(desktop.home.run("list", "quizzes", "--json").stdout).length, 1000);
  await measure(t, desktop);
});
