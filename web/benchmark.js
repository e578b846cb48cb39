// Times the package beside the native library. It needs `npm run build` first, and cargo.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { distances, init } from "tilebase-wasm";

const PAIRS = 2_000_000;
const RUNS = 9;

/** @type {(program: string, words: string[], folder: string) => number} */
const numberFrom = (program, words, folder) =>
  Number(execFileSync(program, words, { cwd: path.join(import.meta.dirname, folder), encoding: "utf8" }));

/** @returns {Uint8Array} */
function shuffledBoards() {
  const cells = new Uint8Array(9 * PAIRS);
  for (let first = 0; first < cells.length; first += 9) {
    for (let tile = 0; tile < 9; tile++) {
      const place = first + Math.floor(Math.random() * (tile + 1));
      cells.copyWithin(first + tile, place, place + 1)[place] = tile;
    }
  }
  return cells;
}

/** In a new process each time, since only the first call compiles the module and searches the table. */
function firstAnswer() {
  const script = `import { distance, init } from "tilebase-wasm";
    const began = performance.now();
    await init();
    if (distance("12345678.", "123.46758") === 3) console.log(performance.now() - began);
    else process.exit(1);`;
  const run = () => numberFrom(process.execPath, ["--input-type=module", "--eval", script], ".");
  const median = Float64Array.from({ length: RUNS }, run).sort()[RUNS >> 1];
  console.log(`from loaded to a first 3x3 answer: ${median?.toFixed(1)} ms, goal under 50`);
}

function manyPairs() {
  const [starts, targets] = [shuffledBoards(), shuffledBoards()];
  const folder = mkdtempSync(path.join(tmpdir(), "tilebase-"));
  writeFileSync(path.join(folder, "starts"), starts);
  writeFileSync(path.join(folder, "targets"), targets);
  const native = numberFrom("cargo", ["run", "--quiet", "--release", "--example", "baseline", folder], "..");
  const answers = Int16Array.from(new Int8Array(readFileSync(path.join(folder, "answers"))));
  rmSync(folder, { recursive: true });
  assert.deepEqual(distances(starts, targets), answers);

  const run = () => {
    const began = performance.now();
    distances(starts, targets);
    return (performance.now() - began) / 1000;
  };
  const seconds = Math.min(...Array.from({ length: RUNS }, run));
  const [ours, theirs] = [seconds, native].map((time) => ((time * 1e9) / PAIRS).toFixed(1));
  console.log(`distances, for each pair: ${ours} ns; the Rust library: ${theirs} ns`);
  console.log(`    ratio ${(seconds / native).toFixed(2)}, goal at most 5`);
}

await init();
firstAnswer();
manyPairs();
