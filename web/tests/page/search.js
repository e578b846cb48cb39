// Long searches, in their workers.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { EASY, HARDEST, onPage, watchWorkers } from "../visit.js";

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
