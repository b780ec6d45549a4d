// Checks that a screen fits a small phone and is accessible.

import assert from "node:assert/strict";
import axe from "axe-core";

import { reads } from "../support/phone.js";

const SIZES = [{ width: 320, height: 568 }, { width: 568, height: 320 }];
const SENTENCE = "Photosynthesis converts electromagnetic radiation into chemical energy that organisms store. ";
export const prose = (length, start = "") => (start + SENTENCE.repeat(5)).slice(0, length).trim();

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

/** Waits for `text`, then checks the layout at both sizes, and runs axe. */
export async function inspect(page, text) {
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
