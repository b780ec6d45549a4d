import { test } from "node:test";

import { enter, INSECURE_ORIGIN, sees, tap } from "../support/phone.js";
import { Classroom, QUIZ } from "./classroom.js";
import { inspect, prose } from "./inspect.js";

test("every screen of a game fits a small phone both ways up, and passes axe", async (t) => {
  const question = { ...QUIZ.questions[0], correct: [0] };
  const room = await Classroom.open(t, {
    format: 1,
    title: prose(90),
    questions: [
      {
        ...question,
        text: prose(400),
        options: [..."12345678"].map((digit) => prose(300, `First${digit} `)),
        explanation: prose(400),
        weight: 2,
      },
      { ...question, text: "Antidisestablishmentarianism?", options: ["Donaudampfschifffahrtskapitän", "المشتري"] },
      { ...question, options: "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune".split(" ") },
    ],
  }, "--aliases");
  await room.bystander();
  const page = await room.phone();

  await page.goto(room.url);
  await sees(page, prose(90));
  await inspect(page, "Your name");
  await enter(page, "Wolfeschlegelsteinhausen");
  await inspect(page, "You’re in");

  // Pausing holds the phases that have a short clock of their own.
  for (const [phase, text] of [["countdown", "Get ready"], ["question", "Get ready to answer"]]) {
    await room.host.skipTo(phase);
    await room.command("pause");
    await inspect(page, text);
    await room.command("continue");
  }
  await room.host.skipTo("answering");
  await inspect(page, "First8");
  await tap(page, "First1");
  await inspect(page, "Answer saved");
  await room.host.skipTo("result");
  await inspect(page, "Correct");
  await room.host.skipTo("leaderboard");
  await inspect(page, "questions to go");

  await room.host.skipTo("answering");
  await inspect(page, "Donau");
  await tap(page, "المشتري");
  await sees(page, "Answer saved");
  await room.host.skipTo("result");
  await inspect(page, "Not this time");

  await room.host.skipTo("answering");
  await inspect(page, "Uranus");
  room.network.down();
  await tap(page, "Uranus");
  await inspect(page, "Not sent yet");
  await room.host.skipTo("result");
  room.network.up();
  await inspect(page, "Too late");
  await room.host.skipTo("finished");
  await inspect(page, "1 of 3 right");
  await tap(page, "Not you?");
  await inspect(page, "Continue as");
});

test("so do the screens that turn a student away", async (t) => {
  const room = await Classroom.open(t);
  await room.bystander("Sam");
  const page = await room.phone();

  await page.goto(INSECURE_ORIGIN);
  await enter(page, "12");
  await inspect(page, "six digits");
  await enter(page, room.host.pin);
  await sees(page, "The Solar System");
  await enter(page, "Sam");
  await inspect(page, "That’s me");
  await tap(page, "That’s me");
  await inspect(page, "Waiting for your teacher");
  await tap(page, "Use another name");
  await enter(page, "Mia");
  await sees(page, "You’re in, Mia");

  const second = await page.context().newPage();
  await second.goto(room.url);
  await tap(second, "Continue as Mia");
  await inspect(page, "somewhere else");
  await room.command("kick Mia");
  await inspect(second, "You are out");
});
