import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { enter, INSECURE_ORIGIN, reads, sees, tap } from "../support/phone.js";
import { Classroom, QUIZ } from "./classroom.js";

const text = (page) => page.locator("body").innerText();
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

test("two students play from the PIN to the review", async (t) => {
  const room = await Classroom.open(t);
  const mia = await room.phone();
  await mia.goto(INSECURE_ORIGIN);
  assert.equal(await mia.evaluate(() => isSecureContext), false);
  await enter(mia, room.host.pin.replace(/\d/g, (digit) => `${"٠١٢٣٤٥٦٧٨٩"[digit]} `));
  await sees(mia, "The Solar System");
  await enter(mia, " Mia ");
  await sees(mia, "You’re in, Mia");
  const bo = await room.join("Bo");

  await room.host.skipTo("answering");
  await reads(mia, "Answer now");
  assert.equal(await focused(mia), "Which planet has the shortest day?");
  await tap(mia, "C Jupiter");
  await sees(mia, "Answer saved");
  await reads(mia, "You chose Jupiter");
  assert.equal(await mia.locator(".tile").count(), 0);
  await tap(bo, "B Mars");

  await room.host.event("phase", { phase: "result" });
  await sees(mia, "Correct");
  assert.equal(await focused(mia), "Correct");
  await reads(mia, `+${room.record("Mia").score.toLocaleString("en")}`);
  await sees(bo, "Not this time");
  assert.match(await text(bo), /Your answer\s+Mars\s+Right answer\s+Jupiter\s+It turns in under ten hours/);

  await room.host.skipTo("leaderboard");
  await sees(mia, "1st place");
  await sees(bo, "Keep going");

  await room.host.skipTo("answering");
  await tap(mia, "B False");
  await tap(bo, "B False");
  await room.host.event("phase", { phase: "result" });
  await reads(mia, "100 for 2 in a row");
  await reads(bo, "1 right so far");

  await room.host.skipTo("finished");
  await sees(mia, "1st place");
  await reads(mia, `${room.record("Mia").score.toLocaleString("en")} points`);
  await sees(bo, "Thanks for playing");
  assert.match(await text(bo), /1 of 2 right[^]*1\. Not this time[^]*2\. Correct/);
  assert.doesNotMatch(await text(bo), /place|behind/);
  assert.deepEqual(room.answers("Bo"), [[0, 1], [1, false]]);
});

test("the page is light, and loads nothing from elsewhere", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.phone();
  const files = new Map();
  const complaints = [];
  page.on("response", (response) => files.set(response.url(), response));
  page.on("requestfailed", (request) => complaints.push(request.url()));
  page.on("console", (message) => complaints.push(message.text()));
  await page.goto(INSECURE_ORIGIN, { waitUntil: "networkidle" });
  await sees(page, "Hands Up");

  let bytes = 0;
  for (const [url, response] of files) {
    assert.equal(new URL(url).origin, INSECURE_ORIGIN);
    bytes += gzipSync(await response.body()).length;
  }
  t.diagnostic(`${files.size} files, ${bytes} bytes gzipped`);
  assert.ok(bytes <= 30_000, `${bytes} bytes`);
  assert.deepEqual(complaints, []);

  // A module that the page does not name costs every phone another round trip.
  const named = await page.locator("script, [rel=modulepreload]").evaluateAll((all) => all.map((e) => e.src ?? e.href));
  assert.deepEqual([...files.keys()].filter((url) => url.endsWith(".js")).sort(), named.sort());
});

test("names show as typed", async (t) => {
  const room = await Classroom.open(t);
  for (const name of ["李", "Bo", "مريم", "👩‍🚀", "<b>&amp;"]) {
    const page = await room.join(name);
    assert.equal(await page.locator("h1 bdi").textContent(), name);
    assert.ok(room.record(name));
    await page.close();
  }
});

test("each refusal says what to do, and keeps what was typed", async (t) => {
  const room = await Classroom.open(t, QUIZ, "--max-players", "2");
  await room.bystander("Sam");
  const page = await room.phone();
  const wrongPin = room.host.pin === "111111" ? "222222" : "111111";
  const refuses = async (typed, words) => {
    await enter(page, typed);
    await page.getByRole("alert").getByText(words).waitFor();
    assert.equal(await page.getByRole("textbox").inputValue(), typed);
  };

  await page.goto(`${INSECURE_ORIGIN}/${wrongPin}`);
  await reads(page, "No game has that PIN");
  await refuses("123", "six digits");
  await refuses(wrongPin, "No game has that PIN");
  await enter(page, room.host.pin);
  await sees(page, "The Solar System");
  await refuses(" ", "Type your name");
  await refuses("x".repeat(25), "1 to 24");
  await refuses("SAM", "Someone here has that name");

  await room.command("lock");
  await refuses("Mia", "locked");
  await room.command("unlock");
  await room.bystander("Bo");
  await refuses("Mia", "full");
});

test("a removed student gets back in only if the teacher agrees", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.join("Rude");
  await room.command("kick Rude");
  await sees(page, "You are out of this game");
  await tap(page, "Ask to join again");

  await enter(page, "Ruder");
  await sees(page, "Waiting for your teacher");
  await room.command("refuse Ruder");
  await reads(page, "Your teacher did not agree");

  await enter(page, "Rudi");
  await sees(page, "Waiting for your teacher");
  await room.command("approve Rudi");
  await sees(page, "You’re in, Rudi");
});

test("the phone follows a new name, an alias and a cancelled game", async (t) => {
  const room = await Classroom.open(t, QUIZ, "--aliases");
  const page = await room.join("Mia");
  await reads(page, "On the big screen you are");
  await room.command("rename Mia -> Mia K");
  await sees(page, "You’re in, Mia K");
  await room.command("cancel");
  await sees(page, "Game cancelled");
  await tap(page, "Join another game");
  await reads(page, "Game PIN");
});

test("a view that is sent again disturbs neither scrolling, focus nor a press", async (t) => {
  const options = Array.from({ length: 8 }, (_, index) => `Option ${index} ${"of some length ".repeat(8)}`);
  const room = await Classroom.open(t, { ...QUIZ, questions: [{ ...QUIZ.questions[0], options }] });
  await room.bystander();
  const page = await room.join("Mia", { isMobile: false });
  await room.host.skipTo("answering");

  const last = page.getByRole("button", { name: "Option 7" });
  await last.hover();
  await page.mouse.down();
  const scrolled = await page.evaluate(() => scrollY);
  assert.ok(scrolled > 0);

  await room.command("add-time 30");
  await room.command("rename Mia -> Mia K");
  await reads(page, "Mia K");
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  assert.match(await focused(page), /Option 7/);
  await page.mouse.up();
  await sees(page, "Answer saved");
});

test("a pause stops the options until the game carries on", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.join("Mia");
  await room.host.skipTo("answering");
  await room.command("pause");
  await reads(page, "Game paused");
  assert.ok(await page.getByRole("button", { name: "Jupiter" }).isDisabled());
  await room.command("continue");
  await tap(page, "Jupiter");
  await sees(page, "Correct");
});
