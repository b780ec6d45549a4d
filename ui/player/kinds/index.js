// The commonest kinds come with the page. The rest are fetched once the student has a seat, to keep joining quick.

import "../screens/controls.js"; // On behalf of the kinds that are fetched later.
import { boolean } from "./boolean.js";
import { choice } from "./choice.js";

/** @import { Kind, Question } from "../types" */

// Browsers remember a failed import, so each try has an address of its own. That cannot mend a module's own imports,
// so these may import only what comes with the page.
const FETCHED_LATER = ["slide", "multi", "text", "number", "poll", "order", "match", "cloud"];
const RETRY_DELAY_MS = 1000;
const FIRST_PATIENCE_MS = 3000;

/** @type {Record<string, Kind>} */
const kinds = { boolean, choice };

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {Question} question */
export const kindOf = (question) => kinds[question.kind];

/**
 * One at a time, which leaves the browser's few connections to the game.
 * @type {(onScreen: () => Question | undefined, arrived: () => void) => Promise<void>}
 */
export async function fetchKinds(onScreen, arrived) {
  for (let failures = 0, patienceMs = FIRST_PATIENCE_MS; ;) {
    const missing = FETCHED_LATER.filter((name) => !kinds[name]);
    const name = missing.find((name) => name === onScreen()?.kind) ?? missing[0];
    if (!name) return;

    const loading = import(`./${name}.js?try=${failures}`).then((module) => {
      kinds[name] = module[name];
      arrived();
    }, () => sleep(RETRY_DELAY_MS));
    const stalled = await Promise.race([loading.then(() => false), sleep(patienceMs).then(() => true)]);
    if (stalled) patienceMs *= 2;
    if (!kinds[name]) failures++;
  }
}
