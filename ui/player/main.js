// Draws the session: a header with any notice and the clock, and below it one screen.

import { h, patch } from "./dom.js";
import { _, format } from "./i18n.js";
import { belongsTo } from "./outbox.js";
import { gameScreen } from "./screens/game.js";
import { JOIN_SCREENS } from "./screens/join.js";
import { isolated } from "./screens/parts.js";
import { Session } from "./session.js";

/** @import { Content, Screen, View } from "./types" */

const [header, main] = document.querySelectorAll("header, main");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const session = new Session(render);
let shownKey = "";
let nextSecond = 0;
/** @type {Element | null} A pause disables the controls, which takes the focus from them. */
let focusBeforePause = null;

/** @returns {Content} */
function notice() {
  const { view, seat, link, held, problem } = session;
  // Teachers close the laptop on the podium, and then nothing is at stake.
  const over = view?.phase === "finished" || view?.phase === "cancelled";
  if (link.health === "lost" && !over) return _("Still trying… check your Wi-Fi");
  if (link.health === "down" && !over) return seat?.granted ? _("Reconnecting… your score is safe") : _("Connecting…");
  if (held) return _("Paused until your teacher’s computer can save again");
  if (!view) return "";
  if (view.paused) return _("Game paused");
  if (seat?.answer?.late && !belongsTo(seat.answer, view)) {
    return format(_("Your answer to question %s was too late"), seat.answer.question + 1);
  }
  return problem && _("That answer did not go through. Try again.");
}

/** @param {View} view */
const summary = ({ question, you }) => h("p", { class: "summary" },
  h("span", {}, question && format(_("%s / %s"), question.index + 1, question.total)),
  h("span", {}, isolated(you.name), you.score > 0 && format(" · %s", you.score)));

/** @param {View} view */
function clock({ phase, duration_ms }) {
  if (!duration_ms || (phase !== "question" && phase !== "answering")) return false;
  const seconds = format("%s", Math.ceil(session.remainingMs() / 1000));
  return h("div", { class: `clock ${phase}`, role: "timer", "aria-label": _("Seconds left") },
    h("div", { class: "track" }, h("div", { class: "bar" })),
    h("span", {}, seconds));
}

/** @param {View} view */
function runClock({ duration_ms, paused }) {
  const remaining = session.remainingMs();
  const running = !paused && remaining > 0;
  if (running) nextSecond = setTimeout(render, remaining % 1000 || 1000);

  const bar = header.querySelector(".bar");
  if (!bar || !duration_ms) return;
  const from = `scaleX(${Math.min(1, remaining / duration_ms)})`;
  const to = running && !reducedMotion.matches ? "scaleX(0)" : from;
  bar.getAnimations().forEach((animation) => animation.cancel());
  bar.animate({ transform: [from, to] }, { duration: remaining, fill: "forwards" });
}

/** @returns {Screen} */
function currentScreen() {
  const { step, view } = session;
  if (step === "playing") return gameScreen(session, /** @type {View} */ (view));
  return { key: step, content: JOIN_SCREENS[step](session) };
}

function render() {
  const { view } = session;
  const { key, content, announcement } = currentScreen();
  const message = notice();
  if (view?.paused) focusBeforePause ??= document.activeElement;

  patch(header, [
    h("p", { class: message ? "notice-bar" : "unseen", role: "status" }, message),
    view && view.phase !== "lobby" && [summary(view), clock(view)],
  ]);
  patch(main, [
    h("p", { class: "unseen", "aria-live": "polite" }, announcement),
    h("div", { class: "screen", "data-key": key }, content),
  ]);

  clearTimeout(nextSecond);
  if (view) runClock(view);

  if (!view?.paused && focusBeforePause instanceof HTMLElement) {
    focusBeforePause.focus({ preventScroll: true });
    focusBeforePause = null;
  }

  if (key === shownKey) return;
  shownKey = key;
  scrollTo(0, 0);
  const target = /** @type {HTMLElement} */ (main.querySelector("[data-focus]") ?? main.querySelector("h1"));
  target.focus({ preventScroll: target.localName === "h1" });
}

function wake() {
  session.link.wake();
  render();
}

session.start();
addEventListener("online", wake);
addEventListener("pageshow", wake);
document.addEventListener("visibilitychange", wake);
