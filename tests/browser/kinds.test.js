import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, joinLobby, reads, sees, tap } from "../support/phone.js";
import { Classroom } from "./classroom.js";
import { inspect, prose } from "./inspect.js";

const LAPTOP = { isMobile: false, hasTouch: false, viewport: { width: 800, height: 700 } };
const SMALL_PHONE = { width: 320, height: 568 };
const PLANETS = ["Mercury", "Venus", "Earth", "Mars"];

const MULTI = { kind: "multi", text: "Which are giants?", options: ["Jupiter", "Mars", "Saturn"], correct: [0, 2] };
const TEXT = { kind: "text", text: "The capital of Vietnam?", correct: ["Hà Nội"] };
const NUMBER = { kind: "number", text: "How fast do things fall?", correct: -9.8125, tolerance: 0.1 };
const ORDER = { kind: "order", text: "Nearest to the Sun first", options: PLANETS };
const MATCH = {
  kind: "match",
  text: "What are they?",
  pairs: [["frog", "amphibian"], ["whale", "mammal"], ["bat", "mammal"]],
  decoys: ["bird"],
};

/** With a classmate who never answers, only the test moves the game on. */
async function openRoom(t, ...questions) {
  const room = await Classroom.open(t, { questions: questions.map((question) => ({ seconds: 240, ...question })) });
  await room.bystander();
  return room;
}

const text = (page) => page.locator("main").innerText();
const box = (page, name) => page.getByRole("checkbox", { name });
const choice = (page, name) => page.getByRole("group").getByRole("group").getByRole("button", { name });
const row = (page, words) => page.getByRole("listitem").filter({ hasText: words });
const texts = async (locator) => {
  await locator.first().waitFor();
  return locator.allTextContents();
};
const items = (page) => texts(page.locator(".order bdi"));
const slots = (page) => texts(page.locator(".slot"));
const checks = (page) => page.locator("dd [role=img]").evaluateAll((all) => all.map((mark) => mark.ariaLabel));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Playwright can only tap. The finger stays down until `whileDown` is done. */
async function swipe(page, from, to, whileDown) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  // Sent together, or a busy machine would turn the swipe into a long press.
  await Promise.all([touch("touchStart", from), touch("touchMove", halfway)]);
  await touch("touchMove", to);
  await whileDown?.();
  await touch("touchEnd");
}

async function dragByMouse(page, source, target) {
  const [from, to] = [await centre(source), await centre(target)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

const dragByTouch = async (page, source, target) =>
  swipe(page, await centre(source.locator(".grip")), await centre(target));

/** Sorts the list on the page into `wanted`, by calls of `move(item, from, to)`. */
async function arrange(page, wanted, move) {
  for (const [to, item] of wanted.entries()) {
    const from = (await items(page)).indexOf(item);
    if (from !== to) await move(item, from, to);
  }
  assert.deepEqual(await items(page), wanted);
}

const dragging = (page, drag) => (item, _from, to) => drag(page, row(page, item), page.getByRole("listitem").nth(to));

test("a phone and a laptop play every kind, and agree with the report", async (t) => {
  const room = await openRoom(t,
    { kind: "slide", text: "Welcome", weight: 0 },
    MULTI,
    { ...TEXT, seconds: 0 },
    NUMBER,
    ORDER,
    MATCH,
    { kind: "poll", text: "Tea or coffee?", options: ["Tea", "Coffee"] },
    { kind: "cloud", text: "Today in a word?" },
    { kind: "choice", text: "Which is red?", options: ["Mars", "Venus"], correct: [0] },
    { kind: "boolean", text: "Venus has a moon.", correct: false });
  const mia = await room.join("Mia", { viewport: SMALL_PHONE });
  const bo = await room.join("Bo", LAPTOP);

  const check = async (words) => {
    await inspect(mia, words);
    await mia.setViewportSize(SMALL_PHONE);
  };
  const ask = async () => {
    await room.host.skipTo("answering");
    for (const page of [mia, bo]) await page.getByRole("group", { name: "Your answer" }).waitFor();
  };
  const reveal = async (forMia, forBo) => {
    for (const page of [mia, bo]) await sees(page, "Answer saved");
    await room.host.skipTo("result");
    await sees(mia, forMia);
    await sees(bo, forBo);
  };

  await room.host.skipTo("question");
  await sees(mia, "Welcome");
  assert.equal((await text(mia)).trim(), "Welcome");

  await ask();
  for (const name of ["Saturn", "Jupiter", "Mars"]) await box(mia, name).tap();
  await check("Pick all that apply");
  await tap(mia, "Send");
  for (const name of ["Saturn", "Mars", "Jupiter", "Mars"]) await box(bo, name).press("Space");
  await bo.getByRole("button", { name: "Send" }).press("Enter");
  await reveal("Partly right", "Correct");
  assert.deepEqual(await checks(mia), ["Right", "Not right", "Right"]);
  assert.match(await text(mia), /Right answers\s+Jupiter\s+Saturn/);

  await ask();
  assert.equal(await mia.getByRole("timer").count(), 0);
  await enter(mia, "`<b>Huế`");
  await reads(mia, "You wrote `<b>Huế`");
  await bo.keyboard.type(" hà nội\n");
  await reveal("Not this time", "Correct");
  assert.match(await text(mia), /Right answer\s+Hà Nội/);

  await ask();
  await enter(mia, "ten");
  await check("Use digits only");
  assert.equal(await mia.getByRole("textbox").inputValue(), "ten");
  await mia.getByRole("textbox").fill("9");
  await tap(mia, "Comma");
  await tap(mia, "Minus sign");
  await mia.keyboard.type("8");
  await tap(mia, "Send");
  await enter(bo, "10");
  await reveal("Correct", "Not this time");
  await reads(bo, "−9.8125 ± 0.1");

  await ask();
  await check("Drag into order");
  await arrange(mia, PLANETS, dragging(mia, dragByTouch));
  await tap(mia, "Send");
  await arrange(bo, PLANETS, dragging(bo, dragByMouse));
  await row(bo, "Mercury").getByRole("button", { name: "Move down" }).focus();
  for (const key of ["Enter", "ArrowDown", "ArrowUp"]) await bo.keyboard.press(key);
  await reads(bo, "Mercury is now 2 of 4");
  await bo.getByRole("button", { name: "Send" }).click();
  await reveal("Correct", "Partly right");
  assert.deepEqual(await checks(bo), ["Not right", "Not right", "Right", "Right"]);

  await ask();
  await dragByTouch(mia, choice(mia, "bird"), row(mia, "bat"));
  await choice(mia, "amphibian").tap();
  await check("2 of 3 matched");
  await choice(mia, "mammal").tap();
  await tap(mia, "Send");
  await dragByMouse(bo, choice(bo, "mammal"), row(bo, "whale"));
  assert.deepEqual(await slots(bo), ["Choose", "mammal", "Choose"]);
  for (const name of ["amphibian", "mammal"]) await choice(bo, name).press("Enter");
  await bo.keyboard.press("Enter");
  await reveal("Partly right", "Correct");
  assert.match(await text(mia), /bat → bird\s+Right answers[^]*bat → mammal/);

  await ask();
  await tap(mia, "Tea");
  await bo.getByRole("button", { name: "Coffee" }).click();
  await reveal("Thanks for sharing", "Thanks for sharing");
  assert.doesNotMatch(await text(mia), /Right answer/);

  await ask();
  await enter(mia, "fun");
  await bo.keyboard.type("z".repeat(45));
  await reads(bo, "There is room for 40 characters");
  await bo.keyboard.press("Enter");
  await reveal("Thanks for sharing", "Thanks for sharing");

  for (const name of ["Mars", "False"]) {
    await ask();
    await tap(mia, name);
    await sees(mia, "Answer saved");
  }

  await room.host.skipTo("finished");
  await check("4 of 7 right");
  assert.deepEqual(room.answers("Mia"), [
    [1, [0, 1, 2]], [2, "`<b>Huế`"], [3, "-9,8"], [4, [0, 1, 2, 3]], [5, [0, 1, 2]], [6, 0], [7, "fun"], [8, 0],
    [9, false],
  ]);
  assert.deepEqual(room.answers("Bo"), [
    [1, [0, 2]], [2, "hà nội"], [3, "10"], [4, [1, 0, 2, 3]], [5, [0, 1, 1]], [6, 1], [7, "z".repeat(40)],
  ]);
  for (const [page, name] of [[mia, "Mia"], [bo, "Bo"]]) {
    const earned = room.record(name).answers.filter(({ points }) => points > 0);
    const gains = earned.map(({ points }) => `+${points.toLocaleString("en")}`);
    assert.deepEqual(await texts(page.locator(".verdict b")), gains);
  }
});

test("half an answer survives a pause, a reconnect and a reload, and stays with its question", async (t) => {
  const room = await openRoom(t, TEXT, TEXT, MULTI, ORDER, MATCH);
  const page = await room.join("Mia");

  await room.host.skipTo("answering");
  await page.getByRole("textbox").pressSequentially("H");
  await room.command("pause");
  await reads(page, "Game paused");
  await room.command("continue");
  await page.getByRole("textbox", { disabled: false }).waitFor();
  await page.keyboard.type("a");
  room.network.down();
  await reads(page, "Reconnecting");
  await page.keyboard.type("n");
  room.network.up();
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await page.reload();
  assert.equal(await page.getByRole("textbox").inputValue(), "Han");
  await room.host.skipTo("result");
  await reads(page, "closed before your answer was sent");

  await room.host.skipTo("answering");
  assert.equal(await page.getByRole("textbox").inputValue(), "");

  await room.host.skipTo("answering");
  await box(page, "Mars").tap();
  await page.reload();
  assert.deepEqual(await texts(page.getByRole("checkbox", { checked: true })), ["B Mars"]);

  await room.host.skipTo("answering");
  const [first, second, ...rest] = await items(page);
  await row(page, second).getByRole("button", { name: "Move up" }).tap();
  await page.reload();
  assert.deepEqual(await items(page), [second, first, ...rest]);

  await room.host.skipTo("answering");
  await choice(page, "bird").tap();
  await page.reload();
  assert.deepEqual(await slots(page), ["bird", "Choose", "Choose"]);
});

test("an answer that lacks only Send is handed in when time runs out", async (t) => {
  const room = await openRoom(t, TEXT);
  const page = await room.phone();
  await page.clock.install();
  await joinLobby(page, room.host.pin, "Mia");
  await room.host.skipTo("answering");
  await page.getByRole("textbox").fill("Hà Nội");
  await page.clock.fastForward(240_000);
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[0, "Hà Nội"]]);
});

test("twelve long items fit, scroll under a finger, and drag past the edge of the screen", async (t) => {
  const long = (start) => [..."ABCDEFGHIJKL"].map((letter, index) => prose(40 + 12 * index, `${start}${letter} `));
  const room = await openRoom(t,
    { ...ORDER, options: long("Step") },
    { ...MATCH, pairs: long("Term").map((term, index) => [term, long("Sense")[index]]), decoys: [] });
  const page = await room.join("Mia");

  await room.host.skipTo("answering");
  await inspect(page, "StepL");
  await page.setViewportSize(SMALL_PHONE);
  const [first, ...rest] = await items(page);
  const atEnd = () => page.waitForFunction(() => scrollY + innerHeight >= document.body.offsetHeight - 1);
  await swipe(page, await centre(row(page, first).locator(".grip")), { x: 30, y: 560 }, atEnd);
  assert.deepEqual(await items(page), [...rest, first]);

  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, { x: 140, y: 200 }, { x: 140, y: 450 });
  await page.waitForFunction((before) => scrollY < before, scrolled);
  assert.deepEqual(await items(page), [...rest, first]);

  await room.host.skipTo("answering");
  await choice(page, "SenseL").click();
  await inspect(page, "1 of 12 matched");
});

test("code keeps its indentation and its direction, and never widens the page", async (t) => {
  const lines = ["for i in range(3):", "    if i:", "", `\tprint(${"i, ".repeat(30)}i)`];
  const room = await openRoom(t, {
    kind: "choice",
    text: `ماذا يطبع \`\`a\`b\`\`؟\n\`\`\`python\n${lines.join("\n")}\n\`\`\`\nA lone \` stays.`,
    options: ["`i += 1`", "`pass\n  pass`"],
    correct: [1],
    explanation: "See `range`.",
  });
  const page = await room.join("Mia");
  await room.host.skipTo("answering");
  await inspect(page, "i += 1");
  assert.deepEqual(await texts(page.locator("code")), ["a`b", `${lines.join("\n")}\n`, "i += 1", "pass\n  pass\n"]);
  await reads(page, "A lone ` stays.");
  const [outer, inner] = [await page.getByText("for i in").boundingBox(), await page.getByText("if i:").boundingBox()];
  assert.ok(inner.x > outer.x);

  await tap(page, "i += 1");
  await sees(page, "Answer saved");
  await room.host.skipTo("result");
  await inspect(page, "Not this time");
  assert.deepEqual((await texts(page.locator("code"))).slice(2), ["i += 1", "pass\n  pass\n", "range"]);
});

test("every kind is fetched in the lobby, though the first tries are lost", async (t) => {
  const room = await openRoom(t, { kind: "cloud", text: "Today in a word?" });
  const page = await room.phone();
  let losses = 2;
  await page.route(/kinds\/.*\?/, (route) => (losses-- > 0 ? route.abort() : route.continue()));
  const lastKind = page.waitForEvent("requestfinished", (request) => request.url().includes("kinds/cloud.js"));
  await joinLobby(page, room.host.pin, "Mia");
  await lastKind;

  const requested = [];
  page.on("request", (request) => request.resourceType() === "script" && requested.push(request.url()));
  await room.host.skipTo("answering");
  await enter(page, "fun");
  await sees(page, "Answer saved");
  assert.deepEqual(requested, []);
});
