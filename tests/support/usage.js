// What a running process is using.

import { readdirSync, readFileSync } from "node:fs";

export const countDescriptors = (pid) => readdirSync(`/proc/${pid}/fd`).length;

export const residentMegabytes = (pid) => readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1] / 1024;

/** Over its living threads. */
export const cpuMilliseconds = (pid) =>
  readdirSync(`/proc/${pid}/task`)
    .map((task) => readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8").split(" ")[0] / 1e6)
    .reduce((sum, ms) => sum + ms);
