// What a teacher does in more than one test.

import { setTimeout as sleep } from "node:timers/promises";

import { Desktop, freePort } from "../support/desktop.js";
import { INSECURE_ORIGIN } from "../support/phone.js";

/** The stage takes a press within 0.8 s of a new scene for a slip of the finger. */
const SETTLING_MS = 900;

export const QUIZ = {
  title: "Planets & <Moons>",
  questions: [
    { kind: "choice", text: "Which planet has the shortest day?", options: ["Mars", "Jupiter"], correct: [1] },
    { kind: "boolean", text: "Venus has a moon.", correct: false },
  ].map((question) => ({ ...question, seconds: 600 })),
};

/** Resolves to a desktop on which the program will send phones to `INSECURE_ORIGIN`, and listen on `port`. */
export async function setUp(t) {
  const desktop = await Desktop.start(t);
  const port = await freePort();
  desktop.configure({ port, "public-url": INSECURE_ORIGIN });
  return { desktop, port };
}

/** Starts the program with `QUIZ` on its command line, and agrees to add it. */
export async function launchWithQuiz(desktop) {
  const program = desktop.launch(desktop.home.writeQuiz(QUIZ));
  await desktop.press("Add");
  return program;
}

/** Picks a quiz from the list, and resolves once its options are shown. */
export async function pick(desktop, title) {
  await desktop.press(`Play “${title}”`);
  await desktop.see(title, "Scoring");
  await desktop.focused(/^Play$/);
}

/** Resolves to the PIN in the QR code on the screen. */
export async function scanPin(desktop) {
  const url = await desktop.scan();
  const [, pin] = url.match(/^http:\/\/quiz\.test\/(\d{6})$/) ?? [];
  if (!pin) throw new Error(`The QR code says ${url}`);
  return pin;
}

/** Puts `QUIZ` on the stage, and resolves to its PIN. */
export async function play(desktop) {
  await pick(desktop, QUIZ.title);
  await desktop.key("Return");
  return scanPin(desktop);
}

/** Presses a presenter's forward button, once the stage shows all of `texts`. */
export async function advance(desktop, ...texts) {
  await desktop.see(...texts);
  await Promise.all([desktop.focused(/^Planets/), sleep(SETTLING_MS)]);
  await desktop.key("Page_Down");
}

/** Takes a game from its lobby to the first question's options, as `player` sees it. */
export async function start(desktop, player) {
  await advance(desktop, "Game PIN");
  await player.phase("answering");
}
