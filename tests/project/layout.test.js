// The rules of docs/architecture.md that a program can check.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

const ROOT = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const walk = (folder) =>
  readdirSync(new URL(folder, ROOT), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? walk(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );

const LAYERS = [...read("src/meson.build").matchAll(/^subdir\('(\w+)'\)/gm)].map((match) => match[1]);
const SOURCES = walk("src")
  .filter((path) => /\.[ch]$/.test(path))
  .map((path) => ({ path, layer: path.split("/")[1], text: read(path) }));

const offenders = (pattern, isBound) =>
  SOURCES.filter(({ layer, text }) => isBound(layer) && pattern.test(text)).map(({ path }) => path);

test("includes name their folder and point only up the list of layers", () => {
  for (const { path, layer, text } of SOURCES) {
    for (const [, included] of text.matchAll(/^#include "(.+)"/gm)) {
      if (included === "config.h" || included.endsWith("-resources.h")) continue;
      const [folder] = included.split("/");
      assert.ok(LAYERS.slice(0, LAYERS.indexOf(layer) + 1).includes(folder), `${path} includes ${included}`);
      assert.ok(folder === layer || !included.endsWith("-private.h"), `${path} includes ${included}`);
    }
  }
});

test("SQL, libsoup and GTK each stay in their own layers", () => {
  const above = (boundary) => (layer) => LAYERS.indexOf(layer) < LAYERS.indexOf(boundary);
  assert.deepEqual(offenders(/sqlite3/, (layer) => layer !== "store"), []);
  assert.deepEqual(offenders(/<libsoup|\bsoup_/, (layer) => layer !== "server"), []);
  assert.deepEqual(offenders(/<gtk|<gdk\/|<adwaita/, above("widgets")), []);
});

test("the game and what it rests on do no I/O and read no clock", () => {
  const impure = /<gio|<stdio|<unistd|\bg_(file_|print\b|get_\w+_time|date_time_new_now|random_|timeout_|idle_)/;
  assert.deepEqual(offenders(impure, (layer) => ["base", "quiz", "game"].includes(layer)), []);
});

test("POTFILES lists exactly the files that have messages", () => {
  const hasMessages = /\b(N?C?_|ngettext) ?\(\s*"|translatable="|gettext-domain=/;
  const expected = ["data", "src", "ui"]
    .flatMap(walk)
    .filter((path) => /\.(c|h|js|ui|xml)$/.test(path) && hasMessages.test(read(path)));
  assert.deepEqual(read("po/POTFILES").trim().split("\n"), expected.sort());
});
