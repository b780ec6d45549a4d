import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";

import { enter, INSECURE_ORIGIN, reads, sees, tap } from "../support/phone.js";
import { Classroom, QUIZ } from "./classroom.js";

const SIZES = [{ width: 320, height: 568 }, { width: 568, height: 320 }];
const SENTENCE = "Photosynthesis converts electromagnetic radiation into chemical energy that organisms store. ";
const prose = (length, start = "") => (start + SENTENCE.repeat(5)).slice(0, length).trim();

/** Runs in the page. Lists whatever is cut off, overlapped, broken inside a word or too small to tap. */
function layoutFaults() {
  const faults = [];
  const words = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.data.trim() || node.parentElement.closest(".unseen")) continue;
    const frame = node.parentElement.closest("button, .card, header, main").getBoundingClientRect();
    for (const { 0: word, index } of node.data.matchAll(/[^\s-]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()];
      if (boxes.some((box) => box.top !== boxes[0].top)) faults.push(`broken: ${word}`);
      for (const box of boxes) {
        const inside = box.left >= frame.left && box.right <= frame.right && box.top >= frame.top - 1;
        if (!inside || box.bottom > frame.bottom + 1) faults.push(`cut: ${word}`);
        words.push({ word, box, node });
      }
    }
  }

  const covers = (box, x, y) => x > box.left && x < box.right && y > box.top && y < box.bottom;
  for (const { word, box, node } of words) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (words.some((other) => other.node !== node && covers(other.box, x, y))) faults.push(`overlapped: ${word}`);
  }
  for (const target of document.querySelectorAll("button, input")) {
    if (Math.min(target.offsetWidth, target.offsetHeight) < 48) faults.push(`small: ${target.textContent}`);
  }
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) faults.push("scrolls sideways");
  return faults;
}

async function inspect(page, text) {
  await reads(page, text);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await page.evaluate(layoutFaults), [], `"${text}" at ${size.width}×${size.height}`);
  }
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], text);
}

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
