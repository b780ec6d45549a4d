import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { reads, sees, tap } from "../support/phone.js";
import { Player } from "../support/player.js";
import { Home } from "../support/program.js";
import { Classroom } from "./classroom.js";
import { inspect } from "./inspect.js";

/** Each has a width of its own, by which a test knows which one the page shows. */
function png(width, alt) {
  const data = execFileSync("convert", ["-size", `${width}x200`, "xc:teal", "png:-"]).toString("base64");
  return { data, alt };
}

const WIDTHS = { Ant: 100, Bee: 200, Cat: 300, Dog: 400, Eel: 500 };
const MAP_WIDTH = 600;
const CHOICE = {
  kind: "choice",
  text: "Which lives here?",
  picture: png(MAP_WIDTH, "A map"),
  options: [...Object.keys(WIDTHS), "None"],
  option_pictures: [...Object.entries(WIDTHS).map(([name, width]) => png(width, `${name} drawing`)), null],
  correct: [2],
  seconds: 240,
};

const picture = (within, name) => within.getByRole("img", { name });

async function loadedWidth(box) {
  const image = box.and(box.page().locator(".loaded")).locator("img");
  const { natural, ratio } = await image.evaluate(({ naturalWidth, naturalHeight, width, height }) =>
    ({ natural: naturalWidth, ratio: (width / height) / (naturalWidth / naturalHeight) }));
  assert.ok(Math.abs(ratio - 1) < 0.05, `stretched by ${ratio}`);
  return natural;
}

test("pictures show from reading to the review, and follow shuffled options", async (t) => {
  const room = await Classroom.open(t, { questions: [CHOICE] }, "--shuffle");
  await room.bystander();
  const page = await room.join("Mia");

  await room.host.skipTo("question");
  await room.command("pause");
  assert.equal(await loadedWidth(picture(page, "A map")), MAP_WIDTH);
  await inspect(page, "Get ready to answer");
  await room.command("continue");

  await room.host.skipTo("answering");
  for (const [name, width] of Object.entries(WIDTHS)) {
    assert.equal(await loadedWidth(picture(page.getByRole("button", { name }), `${name} drawing`)), width);
  }
  assert.equal(await picture(page.getByRole("button", { name: "None" })).count(), 0);
  assert.equal(await loadedWidth(picture(page, "A map")), MAP_WIDTH);
  await inspect(page, "Eel");
  await picture(page, "Cat drawing").tap();
  await sees(page, "Answer saved");

  await room.host.skipTo("finished");
  await inspect(page, "1 of 1 right");
  assert.equal(await loadedWidth(picture(page.getByRole("listitem"), "A map")), MAP_WIDTH);
});

test("a picture cannot be fetched before it is shown", async (t) => {
  // An address depends only on the picture, so an earlier game gives it away.
  const earlier = await new Home(t).host({ questions: [CHOICE] });
  const sam = await Player.join(earlier, "Sam");
  await earlier.skipTo("answering");
  const { question } = await sam.phase("answering");

  const host = await new Home(t).host({ questions: [CHOICE] });
  await Player.join(host, "Sam");
  const statuses = () => Promise.all([question.picture, question.option_pictures[0]].map(async ({ url }) =>
    (await fetch(`http://127.0.0.1:${host.port}/${url}`)).status));

  assert.deepEqual(await statuses(), [404, 404]);
  await host.skipTo("question");
  host.command("pause");
  await host.event("paused");
  assert.deepEqual(await statuses(), [200, 404]);
  host.command("continue");
  await host.skipTo("answering");
  assert.deepEqual(await statuses(), [200, 200]);
});

test("blocked pictures give way to their text, are tried again, and never move or stop the options", async (t) => {
  const room = await Classroom.open(t, { questions: [{ ...CHOICE, kind: "multi" }] });
  await room.bystander();
  const page = await room.join("Mia");
  let blocked = /./;
  await page.route("**/pictures/*", (route) =>
    (blocked.test(route.request().url()) ? route.abort() : route.continue()));
  const standIn = (name) => picture(page, name).evaluate((box) => getComputedStyle(box, "::before").content);
  const places = () => page.locator("fieldset button").evaluateAll((all) =>
    all.map(({ offsetLeft, offsetTop, offsetHeight }) => [offsetLeft, offsetTop, offsetHeight]));

  await room.host.skipTo("answering");
  await inspect(page, "Eel");
  assert.equal(await standIn("A map"), '"A map"');
  const before = await places();

  blocked = new RegExp(await picture(page, "Cat drawing").getAttribute("data-key"));
  assert.equal(await loadedWidth(picture(page, "A map")), MAP_WIDTH);
  assert.equal(await loadedWidth(picture(page, "Ant drawing")), WIDTHS.Ant);
  assert.equal(await standIn("A map"), "none");
  assert.deepEqual(await places(), before);

  assert.equal(await standIn("Cat drawing"), '"Cat drawing"');
  await picture(page, "Cat drawing").tap();
  await tap(page, "Send");
  await sees(page, "Answer saved");
  await room.host.skipTo("result");
  await sees(page, "Correct");
});

test("a slide shows its picture, and says when there is a clip to hear", async (t) => {
  // The header of a WAV file with 8,000 one-byte samples.
  const header = Buffer.from("UklGRmQfAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YUAfAAA=", "base64");
  const audio = { data: Buffer.concat([header, Buffer.alloc(8000, 128)]).toString("base64") };
  const slide = { kind: "slide", text: "Look closely", picture: png(MAP_WIDTH), audio };
  const room = await Classroom.open(t, { questions: [slide, CHOICE] });
  const page = await room.join("Mia");

  await room.host.skipTo("question");
  await reads(page, "Look closely");
  assert.equal(await loadedWidth(picture(page, "Picture")), MAP_WIDTH);
  await inspect(page, "Listen to the clip");
});
