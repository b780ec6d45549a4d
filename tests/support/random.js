import { createHash } from "node:crypto";

/** Like Math.random, but the same numbers for the same seed. */
export function seededRandom(seed) {
  let count = 0;
  return () => createHash("md5").update(`${seed}/${count++}`).digest().readUInt32BE() / 2 ** 32;
}
