// Real Chromium at phone size.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Pages on localhost get features that phones on plain http lack, so tests use a made-up name. */
export const INSECURE_ORIGIN = "http://quiz.test";

/** Starts a browser in which `INSECURE_ORIGIN` leads to `port` on loopback, and no other name resolves. */
export async function launchBrowser(t, port) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [`--host-resolver-rules=MAP quiz.test 127.0.0.1:${port}, MAP * ~NOTFOUND`, "--no-proxy-server"],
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
