// Solutions, grades and the searches behind them.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { program } from "../common.js";
import { EASY, HARDEST, onPage } from "../visit.js";

/** Counts the workers that are ended, and lets a test hold back what they say, as a slow device would. */
function watchWorkers() {
  Object.assign(window, { ended: 0, lag: 0 });
  window.Worker = class extends Worker {
    set onmessage(listener) {
      super.onmessage =
        listener && ((event) => setTimeout(() => this.isEnded || listener(event), window.lag));
    }

    terminate() {
      window.ended++;
      this.isEnded = true;
      super.terminate();
    }
  };
}

onPage("a solution is stepped through and played, until Undo or Restart", EASY, async (visit) => {
  await visit.press("Show");
  assert.deepEqual(await visit.all("#route-moves li"), ["4", "5", "8"]);
  await visit.press("Step");
  assert.deepEqual([await visit.get("left"), await visit.all("#route-moves .done")], ["2", ["4"]]);
  await visit.press("Back");
  await visit.click(1);
  assert.deepEqual(await visit.all("#route-moves li"), ["1", "4", "5", "8"]);
  await visit.press("Play");
  await visit.shows("verdict", "Solved in 5 moves: 2 wasted.");
  await visit.shows("autoplay", "Play");

  await visit.enter("start", "867254301");
  for (const stop of ["Undo", "Restart"]) {
    await visit.press("Play");
    await visit.press(stop);
    const board = await visit.board();
    await sleep(600);
    assert.deepEqual([await visit.board(), await visit.get("autoplay")], [board, "Play"]);
  }
});

onPage("a solution copied after some moves is optimal in every notation", EASY, async (visit) => {
  await visit.click(1);
  await visit.press("Show");
  for (const notation of ["tile", "blank", "tile-words", "words", "numbers"]) {
    await visit.fill("answer", "");
    await visit.choose("notation", notation);
    assert.equal(await visit.get("directions", "value"), "any");
    await visit.press("Copy");
    await visit.shows("copied", "Copied.");
    assert.deepEqual([await visit.paste("answer")], program(["solve", "023146758", "--notation", notation]));
    assert.equal(await visit.get("as-copied", "hidden"), !notation.startsWith("tile"));
    await visit.press("Grade");
    await visit.shows("grade", "Optimal: 4 moves.");
    await visit.shows("graded-from", "Played from the board after move 1.");
  }
  await visit.fill("answer", "rdr");
  await visit.choose("grades-from", "start");
  await visit.press("Grade");
  assert.deepEqual(
    [await visit.get("grade"), await visit.get("graded-from")],
    ["Optimal: 3 moves.", "Played from the start."],
  );
});

onPage("a grade names the first mistake", "#start=138.42765", async (visit) => {
  await visit.fill("answer", "rruldlruldr");
  await visit.press("Grade");
  await visit.shows("grade", /^Unsolved: .*; it goes wrong at move 6\.$/);
  await visit.fill("answer", "L2DRU2LDRUL");
  await visit.shows("grade", "");
  await visit.choose("directions", "any-tile");
  await visit.press("Grade");
  await visit.shows("grade", "Optimal: 11 moves.");
  await visit.press("Draw a puzzle");
  await visit.shows("grade", "");
});

onPage(
  "a long search outlasts Show, Hide and Grade, and can be given up and tried again",
  HARDEST,
  async (visit, page) => {
    await visit.shows("search-text", "Searching…");
    for (const button of ["Show", "Hide", "Show"]) await visit.press(button);
    await visit.fill("answer", "d");
    await visit.press("Grade");
    await visit.shows("grade", "Grading…");
    await sleep(3000);
    assert.equal(await page.evaluate(() => window.ended), 0);

    await visit.press("Give up");
    await visit.shows("search-text", "The search was given up.");
    await page.waitForFunction(() => window.ended === 2);
    await visit.press("Grade");
    await visit.shows("grade", "Grading…");
    await visit.press("Give up");
    await visit.press("Try again");
    await visit.shows("search-text", "Searching…");
    await visit.enter("start", "fe169b4c0a73d852");
    await visit.shows("left", "52");
    await visit.shows("search-text", "");
  },
  { before: watchWorkers },
);

onPage(
  "a worker is left alone while it builds a table, and a dropped draw leaves the controls true",
  EASY,
  async (visit, page) => {
    await page.evaluate(() => (window.lag = 60_000));
    await visit.choose("size", "4x4");
    await visit.press("Give up");
    await visit.shows("size", "3x3", "value");
    await sleep(2500);
    assert.equal(await page.evaluate(() => window.ended), 0);
  },
  { before: watchWorkers },
);
