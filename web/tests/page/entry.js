// Entering a real puzzle.

import assert from "node:assert/strict";

import { EASY, onPage, PHONE } from "../visit.js";

const TOY = "5 1 7 3/9 2 0 4/13 6 11 8/10 14 15 12";
const SLIP = "5 1 7 3/9 2 0 4/13 6 8 11/10 14 15 12";

const cells = async (visit) => (await visit.all("#entry-board .tile")).join(" ").trim();
const keysLeft = async (visit) => (await visit.all("#keys [aria-disabled='false']")).join(" ");

onPage(
  "a toy is tapped in on one screen, outlasts a reload, and makes one entry in the history",
  EASY,
  async (visit, page) => {
    const entries = await page.evaluate(() => history.length);
    await visit.hasInView("enter");
    for (const button of ["Enter your puzzle", "4 × 4"]) await visit.press(button);
    await visit.hasInView("entry-prompt", "entry-board", "keys", "entry-done");
    await visit.tapIn("5 1 7 3/9 2 0 4 4");
    await visit.shows("entry-prompt", /^Tile 4 is in row 2, column 4/);
    await visit.reload();
    assert.deepEqual(
      [await cells(visit), await keysLeft(visit)],
      ["5 1 7 3 9 2 gap 4", "6 8 10 11 12 13 14 15"],
    );
    await visit.tapIn("13 6 12");
    await visit.press("Erase");
    await visit.tapIn("11 8/10 14 15");
    await visit.shows("entry-prompt", /^That is all/);
    await visit.press("Solve it");
    assert.equal(await visit.board(), TOY);
    await visit.shows("left", "17");
    await visit.shows("next-move", /^Slide/);
    await visit.hasInView("board", "next");
    assert.equal(await page.evaluate(() => history.length), entries + 1);
    await visit.back();
    await visit.shows("left", "3");
  },
  { viewport: PHONE },
);

onPage(
  "a 5x5 fits one screen too, and Start over can be undone",
  EASY,
  async (visit) => {
    for (const button of ["Enter your puzzle", "5 × 5"]) await visit.press(button);
    await visit.hasInView("entry-prompt", "entry-board", "keys", "entry-done");
    for (const button of ["24", "Gap", "Start over", "Undo", "7"]) await visit.press(button);
    assert.equal(await cells(visit), "24 gap 7");
  },
  { viewport: PHONE },
);

onPage("a keyboard enters a board of any size, and no tile twice", EASY, async (visit, page) => {
  await page.focus("#enter");
  await visit.keys("Enter");
  await visit.choose("entry-rows", "3");
  await visit.press("Use these");
  await page.keyboard.type("1 2 3 4 5 5");
  await visit.shows("entry-prompt", /^Tile 5 is in row 2, column 1/);
  await page.keyboard.type("76");
  await visit.keys("ArrowLeft", "7", "Backspace", "7");
  await page.keyboard.type("8 9 10 0");
  assert.equal(await cells(visit), "1 2 3 4 5 6 7 8 9 10 gap 11");
  await visit.press("Close");
  assert.equal(await visit.board(), "1 2 3/0 4 6/7 5 8");
  await visit.press("Enter your puzzle");
  await visit.keys("Enter");
  await visit.shows("left", "1");
});

onPage(
  "no solution is put down to a slip, and leads back to the board",
  `#start=${SLIP.replaceAll(" ", ",")}`,
  async (visit) => {
    await visit.shows("unsolvable", /means a slip/, "innerText");
    assert.doesNotMatch(await visit.get("unsolvable", "innerText"), /swap|tiles? \d/i);
    await visit.hasInView("compare");
    await visit.press("Compare it with your puzzle");
    await visit.shows("entry-prompt", /probably a slip/);
    await visit.press("Tile 8, row 3, column 3");
    await visit.tapIn("11");
    await visit.press("Solve it");
    assert.equal(await visit.board(), TOY);
    await visit.shows("left", "17");
  },
  { viewport: PHONE },
);

onPage(
  "a forgotten gap is asked about, and is inserted even after the puzzle has been set",
  EASY,
  async (visit) => {
    for (const button of ["Enter your puzzle", "3 × 3"]) await visit.press(button);
    await visit.tapIn("1 3 4 2 5 7 8 6");
    await visit.shows("entry-prompt", /^Is your gap in the last cell/);
    for (const button of ["Solve it", "Edit", "Tile 4, row 1, column 3", "Insert", "Gap", "Solve it"])
      await visit.press(button);
    assert.deepEqual([await visit.board(), await visit.get("left")], ["1 3 0/4 2 5/7 8 6", "4"]);
  },
);

onPage("a board that fits another layout is offered that", "#start=283104765", async (visit) => {
  await visit.shows("left-label", "no solution");
  assert.deepEqual(await visit.all("#layouts button:not([hidden])"), ["1, 2, 3… in a spiral"]);
  await visit.press("1, 2, 3… in a spiral");
  await visit.shows("left", "4");
});
