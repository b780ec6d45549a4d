// usage: node tests/benchmarks/hall.js [PLAYERS…]
// Plays rounds against a headless host over loopback, and prints medians as a Markdown table.

import { setTimeout as sleep } from "node:timers/promises";

import { choices, RIGHT } from "../program/quizzes.js";
import { Player } from "../support/player.js";
import { Home } from "../support/program.js";
import { cpuMilliseconds, residentMegabytes } from "../support/usage.js";

const GAMES = 5;
const ROUNDS = 3;
const SPREAD_MS = 3000;

const percentile = (values, share) => [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)];

async function timed(action) {
  const start = performance.now();
  const result = await action();
  return [performance.now() - start, result];
}

async function playRound(host, players, question, spreadMs) {
  const show = async (phase) => Promise.all(players.map((player) => player.phase(phase)));
  const cpu = cpuMilliseconds(host.child.pid);

  for (const phase of ["question", "answering"]) {
    host.command("next");
    await show(phase);
  }
  const waits = await Promise.all(
    players.map(async (player, index) => {
      if (spreadMs > 0) await sleep((spreadMs * index) / players.length);
      const [ms, reply] = await timed(() => player.answer(question, RIGHT));
      if (reply.type !== "ack") throw new Error(reply.code);
      return ms;
    }),
  );
  await show("result");
  host.command("next");
  await show("leaderboard");
  return { p99: percentile(waits, 0.99), cpu: cpuMilliseconds(host.child.pid) - cpu };
}

async function playGame(size) {
  const home = new Home({ after() {} });
  try {
    const host = await home.host(choices(ROUNDS + 2));
    const [joinMs, players] = await timed(() =>
      Promise.all(Array.from({ length: size }, (_, index) => Player.join(host, `Player ${index}`))),
    );
    host.command("start");

    const bursts = [];
    for (let question = 0; question < ROUNDS; question++) bursts.push(await playRound(host, players, question, 0));
    const spread = await playRound(host, players, ROUNDS, SPREAD_MS);
    const median = (key) => percentile(bursts.map((round) => round[key]), 0.5);
    return [joinMs, median("p99"), median("cpu"), spread.cpu, residentMegabytes(host.child.pid)];
  } finally {
    await home.remove();
  }
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [30, 300, 1000, 5000];
console.log("| Players | All join (ms) | Ack p99 (ms) | CPU a round (ms) | …spread over 3 s | Memory (MB) |");
console.log("|---:|---:|---:|---:|---:|---:|");
for (const size of sizes) {
  const games = [];
  for (let game = 0; game < GAMES; game++) games.push(await playGame(size));
  const medians = games[0].map((_, column) => percentile(games.map((game) => game[column]), 0.5).toFixed(0));
  console.log(`| ${[size, ...medians].join(" | ")} |`);
}
