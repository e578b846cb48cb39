// Long searches, in their workers.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { EASY, HARDEST, onPage, PHONE, watchWorkers } from "../visit.js";

onPage(
  "a long search outlasts Show, Hide and Grade, and can be given up and tried again",
  HARDEST,
  async (visit, page) => {
    await visit.shows("search-text", "Searching…");
    for (const button of ["Show", "Hide", "Show"]) await visit.press(button);
    await visit.fill("answer", "d");
    await visit.press("Grade");
    await visit.shows("grade-search-text", "Searching…");
    await sleep(3000);
    assert.equal(await page.evaluate(() => window.ended), 0);

    for (const place of ["route-search", "grade-search"]) {
      await page.click(`#${place}-button`);
      await visit.shows(`${place}-text`, "Given up.");
    }
    await page.waitForFunction(() => window.ended === 2);
    await visit.press("Grade");
    await visit.shows("grade-search-text", "Searching…");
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
    await visit.holdAnswers();
    await visit.choose("size", "4x4");
    await visit.shows("draw-button", "Drawing…");
    await visit.press("Give up");
    await visit.shows("size", "3x3", "value");
    await sleep(2500);
    assert.equal(await page.evaluate(() => window.ended), 0);
  },
  { before: watchWorkers },
);

onPage(
  "a field stays where it is when a solution arrives above it",
  EASY,
  async (visit) => {
    const release = await visit.holdAnswers();
    await visit.enter("start", "1,2/3,4/5,6/7,8/0,9");
    await visit.press("Show");
    await visit.fill("start", "12");
    await visit.shows("route-search-text", "Searching…");
    const top = await visit.top("start");
    await release();
    await visit.shows("route-moves", "9");
    assert.ok(Math.abs((await visit.top("start")) - top) <= 1);
  },
  { viewport: PHONE, before: watchWorkers },
);

onPage(
  "a field stays where it is when typing clears a notice above it",
  EASY,
  async (visit, page) => {
    await visit.press("Copy link");
    await visit.shows("link-copied", /./);
    await page.focus("#start");
    const top = await visit.top("start");
    await visit.keys("1");
    await visit.shows("link-copied", "");
    assert.ok(Math.abs((await visit.top("start")) - top) <= 1);
  },
  { viewport: PHONE },
);

for (const viewport of [PHONE, { width: 1366, height: 650 }]) {
  onPage(
    `at ${viewport.width} px a search shows on the first screen`,
    HARDEST,
    async (visit) => {
      await visit.shows("search-text", "Searching…");
      await visit.hasInView("search-text", "search-button");
    },
    { viewport },
  );
}
