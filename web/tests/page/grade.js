// Grading an answer.

import assert from "node:assert/strict";

import { program } from "../common.js";
import { EASY, HARDEST, onPage } from "../visit.js";

onPage("a solution copied after some moves is optimal in every notation", EASY, async (visit) => {
  await visit.click(1);
  await visit.press("Show");
  for (const notation of ["tile", "blank", "tile-words", "words", "numbers"]) {
    await visit.choose("notation", notation);
    await visit.press("Copy");
    await visit.shows("copied", /^Copied the whole solution/);
    const copied = await visit.paste("answer");
    assert.deepEqual([copied], program(["solve", "023146758", "--notation", notation]));
    assert.equal(await visit.grade(copied), "Optimal: 4 moves.");
    await visit.shows("graded-from", "Played from the board as it stands, after move 1.");
  }
  assert.equal(await visit.grade("rdr"), "Optimal: 3 moves.");
  await visit.shows("graded-from", "Played from the start.");
});

onPage("the rest of a solution is copied as that, and either part is right", EASY, async (visit) => {
  for (const button of ["Show", "Step", "Copy"]) await visit.press(button);
  await visit.shows("copied", "Copied the rest of the solution, from the board after move 1.");
  assert.equal(await visit.grade(await visit.paste("answer")), "Optimal: 2 moves.");
  assert.equal(await visit.grade("4 5 8"), "Optimal: 3 moves.");
});

onPage("a verdict waits for no search", "#start=159d26ae37bf48c0", async (visit) => {
  const [moves] = program(["solve", "159d26ae37bf48c0", "--estimate", "--effort", "0"]);
  await visit.grade(moves.slice(0, -1));
  await visit.shows("grade", `Unsolved: 1 move left after ${moves.length - 1} played.`);
  assert.equal(await visit.grade(moves), `Solved: ${moves.length} moves.`);
  await visit.shows("grade-search-text", "Searching…");
});

onPage("directions change only by the user's choice", "#start=413726580", async (visit) => {
  const [words] = program(["solve", "413726580", "--notation", "tile-words"]);
  await visit.press("Show");
  await visit.choose("notation", "tile-words");
  await visit.choose("notation", "numbers");
  await visit.press("Copy");
  assert.match(await visit.grade(words), /^Optimal/);
  assert.match(await visit.grade(words.replace(/\w+$/, "Right")), /^Unsolved/);

  await visit.choose("notation", "blank");
  assert.match(await visit.grade(words), /directions swapped\.$/);
  assert.equal(await visit.get("directions", "value"), "any");
  await visit.press("Grade as where the tile slides");
  await visit.shows("grade", /^Optimal/);
  assert.equal(await visit.get("directions", "value"), "any-tile");
});

onPage("the list of pushes is graded as it is shown", "#start=413726580&metric=multi", async (visit) => {
  await visit.press("Show");
  const list = (await visit.all("#route-moves li")).join("\n");
  assert.match(list, /\+/);
  assert.match(await visit.grade(list), /^Optimal/);
});

onPage("an illegal answer waits for no search", HARDEST, async (visit) => {
  assert.match(await visit.grade("banana"), /^Illegal: move 1: "banana"/);
  assert.equal(await visit.get("left"), "…");
});

onPage("a typo is blamed, and a grade goes with its board", "#start=413726580", async (visit) => {
  assert.match(await visit.grade("8 5 7 4 l 2 5 8"), /^Illegal: move 5: "l"/);
  assert.match(await visit.grade("lluxrddr"), /^Illegal: move 4: "x"/);
  await visit.click(8);
  assert.equal(await visit.get("grade"), "");
  await visit.grade("5");
  await visit.press("Undo");
  assert.equal(await visit.get("grade"), "");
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
