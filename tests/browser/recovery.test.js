import assert from "node:assert/strict";
import { test } from "node:test";

import { enter, joinLobby, reads, sees, tap } from "../support/phone.js";
import { Player } from "../support/player.js";
import { Classroom, QUIZ } from "./classroom.js";

/** Mia, with the first question's options before her. */
async function answering(t) {
  const room = await Classroom.open(t);
  await room.bystander();
  const page = await room.join("Mia");
  await room.host.skipTo("answering");
  await reads(page, "Jupiter");
  return { room, page };
}

async function answerOffline(room, page) {
  room.network.down();
  await tap(page, "Jupiter");
  await sees(page, "Not sent yet");
}

/** Resolves once the page has sent a message of this type on a socket that it has yet to open. */
const sends = (page, type) => new Promise((resolve) => {
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => {
    if (JSON.parse(payload).type === type) resolve(JSON.parse(payload));
  }));
});

test("a reload keeps the seat in every phase", async (t) => {
  const room = await Classroom.open(t);
  await room.bystander();
  const page = await room.join("Mia");
  const survives = async (heading) => {
    await sees(page, heading);
    await page.reload();
    await sees(page, heading);
  };

  await survives("You’re in, Mia");
  await room.host.skipTo("answering");
  await survives("Which planet has the shortest day?");
  await tap(page, "Jupiter");
  await survives("Answer saved");
  await room.host.skipTo("result");
  await survives("Correct");
  await room.host.skipTo("leaderboard");
  await survives("1st place");
  await room.command("end");
  await reads(page, "1 of 1 right");
  await survives("1st place");
  assert.deepEqual(room.answers("Mia"), [[0, 2]]);
});

test("a socket that dies without a word is replaced", async (t) => {
  const { room, page } = await answering(t);
  room.network.down();
  room.network.up();
  await room.host.skipTo("result");
  await sees(page, "No answer");
});

test("a socket that sticks while connecting is replaced", async (t) => {
  const { room, page } = await answering(t);
  room.network.cut();
  await answerOffline(room, page);
  await reads(page, "Reconnecting");
  room.network.up();
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[0, 2]]);
});

test("an answer tapped offline outlives a reload and a pause", async (t) => {
  const { room, page } = await answering(t);
  await answerOffline(room, page);
  await page.goto("about:blank");
  await room.command("pause");
  room.network.up();
  await page.goBack();
  await reads(page, "when the game carries on");
  await page.reload();
  await reads(page, "when the game carries on");
  assert.deepEqual(room.answers("Mia"), []);

  await room.command("continue");
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[0, 2]]);
});

test("a student is told that an answer came too late", async (t) => {
  const { room, page } = await answering(t);
  await answerOffline(room, page);
  await room.host.skipTo("result");
  room.network.up();
  await sees(page, "Too late");
  assert.deepEqual(room.answers("Mia"), []);
});

test("a kept answer never lands in the next question", async (t) => {
  const { room, page } = await answering(t);
  await answerOffline(room, page);
  await room.host.skipTo("answering");
  room.network.up();
  await reads(page, "Your answer to question 1 was too late");
  await tap(page, "False");
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[1, false]]);
});

test("a kept answer never lands in the next game", async (t) => {
  const { room, page } = await answering(t);
  await answerOffline(room, page);
  await room.command("end");
  await room.host.event("phase", { phase: "finished" });
  await room.command(`again ${room.home.writeQuiz(QUIZ)}`);
  await room.host.event("open");
  await room.host.skipTo("answering");
  room.network.up();
  await tap(page, "Mars");
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[0, 1]]);
});

test("the phone waits out a killed host, and then sends its answer", async (t) => {
  const { room, page } = await answering(t);
  await room.host.stop("SIGKILL");
  await tap(page, "Jupiter");
  await sees(page, "Not sent yet");
  await room.resume();
  await reads(page, "Game paused");
  await room.command("continue");
  await sees(page, "Answer saved");
  assert.deepEqual(room.answers("Mia"), [[0, 2]]);
});

test("a phone learns that its room has gone", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.join("Mia");
  await room.nextLesson();
  await sees(page, "This game has closed");
});

test("a late join from the page's own old socket is not taken for another tab", async (t) => {
  const { room, page } = await answering(t);
  room.network.delay = [300, 300];
  const joining = sends(page, "join");
  room.network.cut();
  await joining;
  room.network.down();
  room.network.delay = [0, 0];
  room.network.up();
  await tap(page, "Jupiter");
  await sees(page, "Answer saved");

  room.network.thaw();
  await room.host.skipTo("result");
  await room.host.skipTo("leaderboard");
  await sees(page, "1st place");
});

test("a seat that moves to another device stays there until the student says", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.phone();
  const joining = sends(page, "join");
  await joinLobby(page, room.host.pin, "Mia");
  const other = await Player.join(room.host, "Mia", (await joining).token);
  await sees(page, "You are playing somewhere else");
  await tap(page, "Play here instead");
  await other.messages.take({ code: "replaced" });
  await sees(page, "You’re in, Mia");
});

test("a link with 3 s of delay each way gets in, and keeps its socket", async (t) => {
  const room = await Classroom.open(t);
  await room.bystander();
  await room.host.skipTo("answering");
  const page = await room.phone();
  page.setDefaultTimeout(40_000);
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto(room.url);

  room.network.delay = [3000, 3000];
  await enter(page, "Mia");
  await tap(page, "Jupiter");
  await sees(page, "Answer saved");
  assert.equal(sockets, 1);
});

test("a page that lost one of its files loads itself again", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.phone();
  for (const file of ["link.js", "style.css"]) {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto(room.url);
    await page.unroute(`**/${file}`);
    await page.waitForFunction(() => performance.getEntriesByType("navigation")[0].type === "reload");
    await sees(page, "The Solar System");
    await page.goto("about:blank");
  }
});

test("two tabs are two players", async (t) => {
  const room = await Classroom.open(t);
  const first = await room.join("Mia");
  const second = await first.context().newPage();
  await second.goto(room.url);
  await reads(second, "Not you?");
  await enter(second, "Bo");
  await sees(second, "You’re in, Bo");
  await Promise.all([first.reload(), second.reload()]);

  await room.host.skipTo("answering");
  await tap(first, "Jupiter");
  await tap(second, "Mars");
  await sees(first, "Correct");
  await sees(second, "Not this time");
});

test("a tab that was offline does not snatch its seat back from a newer tab", async (t) => {
  const room = await Classroom.open(t);
  const first = await room.join("Mia");
  await first.route("**/icon.svg", (route) => route.abort());
  room.network.down();
  room.network.up();

  const second = await first.context().newPage();
  await second.goto(room.url);
  await tap(second, "Continue as Mia");
  await sees(second, "You’re in, Mia");
  await first.unroute("**/icon.svg");
  await sees(first, "You are playing somewhere else");
  await room.host.skipTo("answering");
  await tap(second, "Jupiter");
  await sees(second, "Correct");
});

test("a shared tablet passes to a second player and back", async (t) => {
  const { room, page } = await answering(t);
  await tap(page, "Jupiter");
  await sees(page, "Answer saved");
  await room.host.skipTo("leaderboard");
  await tap(page, "Not you?");
  await enter(page, "Bo");
  await sees(page, "Keep going");
  await tap(page, "Not you?");
  await tap(page, "Continue as Mia");
  await sees(page, "1st place");
});

test("the phone remembers its name for the next lesson", async (t) => {
  const room = await Classroom.open(t);
  const page = await room.join("Mia");
  await page.goto("about:blank");
  await room.nextLesson();
  await page.goto(room.url);
  assert.equal(await page.getByRole("textbox").inputValue(), "Mia");
});

test("a phone whose storage throws plays, and reclaims its seat through the teacher", async (t) => {
  const room = await Classroom.open(t);
  await room.bystander();
  const first = await room.phone();
  await first.context().addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await joinLobby(first, room.host.pin, "Mia");
  await room.host.skipTo("answering");
  await tap(first, "Jupiter");
  await sees(first, "Answer saved");
  await first.reload();
  await sees(first, "Answer saved");

  const second = await first.context().newPage();
  await second.goto(room.url);
  await enter(second, "Mia");
  await tap(second, "That’s me");
  await sees(second, "Waiting for your teacher");
  await room.command("approve Mia");
  await reads(second, "You chose Jupiter");
  await tap(first, "Play here instead");
  await reads(first, "Your place is no longer on this device");
});
