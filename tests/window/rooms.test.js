import assert from "node:assert/strict";
import { test } from "node:test";

import { eventually } from "../support/desktop.js";
import { INSECURE_ORIGIN } from "../support/phone.js";
import { Player } from "../support/player.js";
import { advance, pick, QUIZ, scanPin, setUp, start } from "./teacher.js";

test("Play Another takes the class from a full-screen podium into a quiz from the library", async (t) => {
  const { desktop, port } = await setUp(t);
  const file = desktop.home.writeQuiz({ ...QUIZ, questions: QUIZ.questions.slice(0, 1) });
  const options = ["--bind", "127.0.0.1", "--port", `${port}`, "--public-url", INSECURE_ORIGIN, "--pace", "manual"];
  const program = desktop.launch("host", file, ...options);
  const pin = await scanPin(desktop);
  const mia = await Player.join({ port, pin }, "Mia");
  await start(desktop, mia);
  await mia.answer(0, 1);
  await advance(desktop, "B: Jupiter, 1 answer, correct");

  await desktop.press("Play Another");
  await pick(desktop, "Number Sense");
  await desktop.see(`1 player stays joined, with PIN ${pin}`);
  await desktop.key("Return");

  const { phase, you } = await mia.messages.take({ type: "state", title: "Number Sense" });
  assert.deepEqual([phase, you.name, you.score], ["lobby", "Mia", 0]);
  await desktop.focused(/^Number Sense/);
  assert.equal(await scanPin(desktop), pin);
  await program.exit("SIGTERM");
});

test("the first run offers a test with a phone, of which nothing is kept", async (t) => {
  const { desktop, port } = await setUp(t);
  const program = desktop.launch();
  await desktop.press("Test…");
  await desktop.see("Waiting for a phone");

  const room = { port, pin: await scanPin(desktop) };
  const phone = await Player.connect(room, { headers: { Host: new URL(INSECURE_ORIGIN).host } });
  await desktop.see("A device has reached this computer");
  await phone.join("Me");
  await desktop.see("Your phone has joined");
  await eventually(() => desktop.settings.includes("offer-phone-test=false"));

  await desktop.focused(/^Test With Your Phone$/);
  await desktop.key("Escape");
  await phone.phase("cancelled");
  await desktop.seeNo("Test…");
  await program.exit("SIGTERM");
  assert.deepEqual(JSON.parse(desktop.home.run("list", "games", "--json").stdout), []);
});
