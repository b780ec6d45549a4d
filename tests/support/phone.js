// Real Chromium at phone size.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Pages on localhost get features that phones on plain http lack, so tests use a made-up name. */
export const INSECURE_ORIGIN = "http://quiz.test";

// Each window's address bar costs over a second of CPU, even headless. The list replaces Playwright's own, so its
// second line repeats what matters from that.
const DISABLED_FEATURES = [
  "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding,Translate",
].join();

/** Starts a browser in which `INSECURE_ORIGIN` leads to `port` on loopback, and no other name resolves. */
export async function launchBrowser(t, port) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP quiz.test 127.0.0.1:${port}, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      `--disable-features=${DISABLED_FEATURES}`,
    ],
  });
  t.after(() => browser.close());
  return browser;
}

/** A page with storage of its own. Script errors collect in `page.errors`. */
export async function newPhone(browser, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 680 },
    isMobile: true,
    hasTouch: true,
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error));
  return page;
}

/** Waits for the screen with this heading. */
export const sees = (page, heading) => page.getByRole("heading", { level: 1, name: heading, exact: true }).waitFor();

/** Waits for this text, as part of anything visible. */
export const reads = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** Taps the button whose name contains `label`. */
export const tap = (page, label) => page.getByRole("button", { name: label }).tap();

/** Types into the PIN or name form, and sends it. */
export async function enter(page, text) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Enter");
}

/** Does what a student does from the QR code to the lobby. */
export async function joinLobby(page, pin, name) {
  await page.goto(`${INSECURE_ORIGIN}/${pin}`);
  await enter(page, name);
  await sees(page, `You’re in, ${name}`);
}
