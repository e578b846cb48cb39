// Following a solution.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { program } from "../common.js";
import { EASY, onPage, PHONE, watchWorkers } from "../visit.js";

const LARGE = "#start=8,4,6,23,5/9,21,20,11,18/13,3,16,7,1/24,22,12,17,14/10,2,15,0,19";

onPage("a solution is stepped through and played, until Undo or Restart", EASY, async (visit) => {
  await visit.press("Show");
  assert.deepEqual(await visit.all("#route-moves li"), ["4", "5", "8"]);
  await visit.press("Step");
  assert.deepEqual([await visit.get("left"), await visit.all("#route-moves .done")], ["2", ["4"]]);
  await visit.shows("next-move", "Slide 5 up");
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

for (const [size, address] of [
  ["5x5", LARGE],
  ["4x4", "#start=fe169b4c0a73d852"],
]) {
  onPage(
    `a ${size} solution stays, with no search, until it is left`,
    address,
    async (visit, page) => {
      await visit.press("Show");
      await visit.shows("next-move", /^Slide/);
      const moves = await visit.all("#route-moves li");
      const isAt = async (played) => {
        assert.deepEqual(await visit.all("#route-moves li"), moves);
        assert.deepEqual(
          [await visit.marked(), await page.evaluate(() => window.asked)],
          [[moves[played]], 0],
        );
      };
      await page.evaluate(() => (window.asked = 0));
      await visit.press("Step");
      await isAt(1);
      await visit.press("Hide");
      await visit.click(moves[1]);
      await visit.press("Show");
      await isAt(2);
      await visit.reload();
      await isAt(2);
      await visit.press("Back");
      await isAt(1);
      await visit.shows("left-route", "");

      const legal = await visit.all("#board [aria-disabled='false']");
      await visit.click(legal.find((tile) => !moves.slice(0, 2).includes(tile)));
      await visit.shows("left-route", /^You left the old solution/);
      await visit.shows("next-move", /^Slide/);
      await page.evaluate(() => (window.asked = 0));
      await visit.press("Undo");
      await isAt(1);
      assert.doesNotMatch(await visit.get("play", "innerText"), /You left/);

      await visit.click(legal.find((tile) => !moves.slice(0, 2).includes(tile)));
      await visit.shows("next-move", /^Slide/);
      await visit.press("Step");
      await visit.shows("left-route", "");
    },
    { before: watchWorkers },
  );
}

for (const viewport of [PHONE, { ...PHONE, width: 844, height: 340 }]) {
  onPage(
    `at ${viewport.width} px the board, the next move and Step are in view, and a search moves nothing`,
    LARGE,
    async (visit, page) => {
      await visit.press("Show");
      const [, tile] = (await visit.shows("next-move", /^Slide \d+ (up|down|left|right)$/)).split(" ");
      assert.deepEqual(await visit.marked(), [tile]);
      await visit.hasInView("board", "next-move", "next");
      await visit.reload();
      await visit.hasInView("board", "next-move", "next");

      const places = () => Promise.all(["board", "next", "undo", "reveal"].map((id) => visit.top(id)));
      const before = await places();
      await visit.holdAnswers();
      await visit.click((await visit.all("#board [aria-disabled='false']")).find((other) => other !== tile));
      await page.waitForSelector("#search-button", { visible: true });
      await visit.shows("next-move", "Searching…");
      assert.deepEqual(await places(), before);
    },
    { viewport, before: watchWorkers },
  );
}

onPage("at its end, the whole solution is copied, and can be graded", EASY, async (visit) => {
  await visit.click(1);
  for (const button of ["Show", "Play"]) await visit.press(button);
  await visit.shows("next-move", "The board is solved.");
  await visit.press("Copy");
  await visit.shows("copied", "Copied the whole solution, from the board after move 1.");
  const copied = await visit.paste("answer");
  assert.deepEqual([copied], program(["solve", "023146758", "--notation", "numbers"]));
  assert.equal(await visit.grade(copied), "Optimal: 4 moves.");
});
