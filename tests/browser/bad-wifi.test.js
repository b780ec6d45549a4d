import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, reads, sees, tap } from "../support/phone.js";
import { Classroom } from "./classroom.js";

const CLASS_SIZE = 32;
const PATIENCE_MS = 120_000;

test("a class of 32 on bad Wi-Fi finishes with every seat and every answer", async (t) => {
  const room = await Classroom.open(t);
  await room.bystander("Sam");

  const students = await Promise.all(Array.from({ length: CLASS_SIZE }, async (_, number) => {
    const page = await room.phone();
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(room.url);
    return { page, name: `Student ${number}`, right: number % 3 !== 0 };
  }));
  const [leaver, latecomer, ...steady] = students;
  const all = (some, action) => Promise.all(some.map((student) => action(student).catch(async (cause) => {
    throw new Error(`${student.name} is stuck on: ${await student.page.innerText("body")}`, { cause });
  })));
  const answer = async ({ page, right }, rightOption, wrongOption) => {
    await tap(page, right ? rightOption : wrongOption);
    await sees(page, "Answer saved");
  };

  room.network.delay = [0, 3000];
  room.network.storm(0.02);
  await all([leaver, ...steady], async ({ page, name }) => {
    await enter(page, name);
    await sees(page, `You’re in, ${name}`);
  });

  await room.host.skipTo("answering");
  await all([leaver, ...steady], (student) => answer(student, "Jupiter", "Mars"));
  await leaver.page.close();
  room.network.cut();

  await room.host.skipTo("answering");
  await enter(latecomer.page, latecomer.name);
  await all([latecomer, ...steady], (student) => answer(student, "False", "True"));

  room.network.delay = [0, 0];
  await room.host.skipTo("finished");
  await all(steady, ({ page, right }) => reads(page, right ? "2 of 2 right" : "2. Not this time"));
  await reads(latecomer.page, "1. Asked before you joined");

  const { players } = room.home.report();
  const record = (name) => {
    const { answers, missed } = players.find((player) => player.name === name);
    return { credits: answers.map(({ credit }) => credit), missed };
  };
  assert.equal(players.length, CLASS_SIZE + 1);
  for (const { name, right } of steady) {
    assert.deepEqual(record(name), { credits: right ? [1, 1] : [0, 0], missed: [] }, name);
  }
  assert.deepEqual(record(leaver.name), { credits: [0], missed: [{ question: 1, reason: "offline" }] });
  assert.deepEqual(record(latecomer.name), { credits: [1], missed: [{ question: 0, reason: "joined_late" }] });
  assert.deepEqual(record("Sam").missed.map(({ reason }) => reason), ["no_answer", "no_answer"]);
  t.diagnostic(JSON.stringify(room.network.faults));
  assert.ok(Object.values(room.network.faults).every((count) => count > 0));
});
