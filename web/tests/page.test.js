// The page, in Chromium.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";

import axe from "axe-core";

import { launch, program, serve, WEB } from "./common.js";

const [browser, server] = await Promise.all([launch(), serve(path.join(WEB, "dist"))]);
after(() => Promise.all([browser.close(), server.close()]));

/** Three moves from standard: tiles 4, 5 and 8. */
const EASY = "#start=123046758";
/** 80 moves from standard, which takes the small tables minutes. */
const HARDEST = "#start=0c9dfbae37254861";

/** Runs `steps` on the page, which must not fail, or ask for anything but its own files. */
function onPage(name, hash, steps, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    const [page, faults] = [await context.newPage(), []];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
    await page.goto(server.url + hash);
    await page.locator("body.ready").waitFor();
    await steps(page);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

async function shows(page, id, text) {
  const holds = ([id, text]) => document.getElementById(id).textContent === text;
  await page.waitForFunction(holds, [id, text]).catch(() => {});
  assert.equal(await page.textContent(`#${id}`), text);
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tile = (page, number) => page.locator(`#board [data-tile="${number}"]`);
const board = async (page) =>
  (await page.getAttribute("#board", "aria-label"))
    .replace("Board: ", "")
    .replace("blank", "0")
    .replaceAll(",", "/");
const marked = (page) => page.locator("#board [aria-label$='a best move']").allTextContents();

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.target)]),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
}

onPage("play by click and keys, with undo and restart", EASY, async (page) => {
  await shows(page, "left", "3");
  await page.getByLabel("Mark best moves").check();
  assert.deepEqual(await marked(page), ["4"]);
  await tile(page, 6).click({ force: true });
  assert.equal(await board(page), "1 2 3/ 0 4 6/ 7 5 8");
  await tile(page, 1).click();
  await shows(page, "left", "4");
  await shows(page, "verdict", "Move 1 was not a best move.");
  await page.keyboard.press("ArrowUp");
  await shows(page, "verdict", "Move 2 was a best move.");
  for (const key of ["Right", "Left", "Up", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await shows(page, "verdict", "Solved in 5 moves: 2 wasted.");
  await press(page, "Undo");
  await shows(page, "left", "1");
  await press(page, "Restart");
  assert.equal(await board(page), "1 2 3/ 0 4 6/ 7 5 8");
});

onPage(
  "a tap pushes a line of tiles as one move",
  "#start=123456078&metric=multi",
  async (page) => {
    await shows(page, "left", "1");
    await page.getByLabel("Mark best moves").check();
    assert.deepEqual(await marked(page), ["8"]);
    await tile(page, 8).tap();
    await shows(page, "verdict", "Solved in 1 move, with none wasted.");
    await press(page, "Undo");
    await page.getByLabel("One move slides").selectOption("single");
    await shows(page, "left", "2");
  },
  { hasTouch: true },
);

onPage("any start and target, with mistakes beside the field", EASY, async (page) => {
  const enter = async (id, text) => {
    await page.fill(id, text);
    await page.press(id, "Enter");
  };
  await enter("#start", "12345677.");
  await shows(page, "start-error", "Tile 7 appears twice and 8 is missing.");
  await enter("#start", "1 2 3 4/5 6 7 8/9 10 0 11");
  await shows(page, "left", "1");
  await enter("#start", "4 1 2\n5 _ 3");
  await shows(page, "left", "5");
  await shows(page, "start-error", "");
  await enter("#target", "123.46758");
  await shows(page, "target-error", "The start is 2x3 but the target is 3x3.");
  await enter("#start", "[[1,2,3],[4,5,6],[7,8,0]]");
  await shows(page, "left", "3");
  await press(page, "blank-first");
  await shows(page, "left", program(["query", "12345678.", "blank-first"])[0]);
});

onPage("an unsolvable pair comes with repairs", "#start=283104765", async (page) => {
  await shows(page, "left-label", "no solution");
  assert.deepEqual(await page.locator("#repairs button").allTextContents(), [
    "Swap tiles 6 and 5",
    "Use the snail target",
  ]);
  await press(page, "Swap tiles 6 and 5");
  await shows(page, "left", program(["query", "283104756"])[0]);
  await page.goBack();
  await press(page, "Use the snail target");
  await shows(page, "left", "4");
});

onPage("tiles are swapped by hand, also by keyboard alone", EASY, async (page) => {
  await page.press("#swap-start", "Enter");
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await board(page), "2 1 3/ 0 4 6/ 7 5 8");
  await shows(page, "left-label", "no solution");
  await press(page, "Swap tiles of the target");
  await tile(page, 1).click();
  await tile(page, 2).click();
  await page.keyboard.press("Escape");
  await shows(page, "left", "3");
  assert.equal(await page.inputValue("#target"), "2 1 3 / 4 5 6 / 7 8 .");
});

onPage("puzzles are drawn at the distance chosen, in every size and metric", "", async (page) => {
  await shows(page, "left", "16");
  const sizes = await page
    .locator("#size option")
    .evaluateAll((options) => options.map((option) => option.value));
  assert.equal(sizes.length, 9);
  await page.fill("#moves", "5");
  for (const size of sizes) {
    await page.selectOption("#size", size);
    await page.locator(`#board[data-size="${size}"]`).waitFor();
    for (const metric of size === "4x4" ? ["single"] : ["single", "multi"]) {
      if (size !== "4x4") await page.selectOption("#metric", metric);
      await page.evaluate(() => history.replaceState(null, "", "#"));
      await press(page, "Draw a puzzle");
      await page.waitForURL(/start=/);
      await shows(page, "left", "5");
      if (/2x5|5x2/.test(size)) continue;
      assert.deepEqual(program(["query", await board(page), "--metric", metric]), ["5"]);
    }
  }
  await page.fill("#moves", "40");
  await page.selectOption("#size", "2x2");
  await shows(page, "left", "6");
});

onPage("a solution is stepped through, played and copied", EASY, async (page) => {
  await press(page, "Show");
  assert.deepEqual(await page.locator("#route-moves li").allTextContents(), ["4", "5", "8"]);
  await press(page, "Step");
  await shows(page, "left", "2");
  await press(page, "Back");
  await shows(page, "left", "3");
  for (const notation of ["blank", "words", "tile", "tile-words", "numbers"]) {
    await page.selectOption("#notation", notation);
    await press(page, "Copy");
    await shows(page, "copied", "Copied.");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.deepEqual([copied], program(["solve", "123046758", "--notation", notation]));
  }
  await tile(page, 1).click();
  assert.deepEqual(await page.locator("#route-moves li").allTextContents(), ["1", "4", "5", "8"]);
  await press(page, "Play");
  await shows(page, "verdict", "Solved in 5 moves: 2 wasted.");
  await shows(page, "autoplay", "Play");
});

onPage("a pasted solution is graded", EASY, async (page) => {
  await page.fill("#answer", "Up, Down, Right, Down, Right");
  await press(page, "Grade");
  await shows(page, "grade", "Solved: 5 moves, 2 wasted; the first wasteful one is move 1.");
  await page.fill("#answer", "LUL");
  await shows(page, "grade", "");
  await page.selectOption("#directions", "any-tile");
  await press(page, "Grade");
  await shows(page, "grade", "Optimal: 3 moves.");
  await press(page, "Draw a puzzle");
  await shows(page, "grade", "");
});

onPage("a copied solution reads back in every notation", EASY, async (page) => {
  await press(page, "Show");
  for (const notation of ["tile", "blank", "tile-words", "words", "numbers"]) {
    await page.selectOption("#notation", notation);
    await press(page, "Copy");
    await shows(page, "copied", "Copied.");
    await page.fill("#answer", await page.evaluate(() => navigator.clipboard.readText()));
    await press(page, "Grade");
    await shows(page, "grade", "Optimal: 3 moves.");
  }
});

onPage("a link, a reload and the Back button keep the puzzle", EASY, async (page) => {
  await tile(page, 4).click();
  await page.reload();
  await shows(page, "left", "2");
  await press(page, "Draw a puzzle");
  await shows(page, "left", "16");
  const [drawn, other] = [await board(page), await page.context().newPage()];
  await other.goto(page.url());
  await shows(other, "left", "16");
  assert.equal(await board(other), drawn);
  await page.goBack();
  await shows(page, "left", "2");
});

const MARKUP = "<img src=x onerror=alert(1)><b>";
onPage(
  "text from the address and the fields stays text",
  `#start=${encodeURIComponent(MARKUP)}`,
  async (page) => {
    assert.equal(await page.inputValue("#start"), MARKUP);
    assert.ok(await page.isVisible("#bad-link"));
    assert.notEqual(await page.textContent("#start-error"), "");
    await page.fill("#answer", "<b>x</b>");
    await press(page, "Grade");
    assert.match(await page.textContent("#grade"), /"<b"/);
    assert.equal(await page.locator("main img, main b").count(), 0);
    await press(page, "Draw a puzzle");
    assert.ok(await page.isHidden("#bad-link"));
  },
);

onPage("a long 4x4 search leaves the page alive, and can be given up", HARDEST, async (page) => {
  await page.getByText("Searching…").waitFor();
  assert.equal(page.workers().length, 1);
  await tile(page, 12).click();
  assert.match(await board(page), /^12 0 9 13/);
  await press(page, "Give up");
  await shows(page, "search-text", "The search was given up.");
  await shows(page, "left", "…");
  await press(page, "Try again");
  await shows(page, "search-text", "Searching…");
  await page.fill("#start", "fe169b4c0a73d852");
  await press(page, "Set the puzzle");
  await shows(page, "left", "52");
  await shows(page, "search-text", "");
});

onPage("no answer is shown for an earlier board", "#start=fe169b4c0a73d852", async (page) => {
  await shows(page, "left", "52");
  await page.evaluate(() => {
    window.seen = new Map();
    const note = () => {
      const [label, left] = [
        document.getElementById("board").ariaLabel,
        document.getElementById("left").textContent,
      ];
      if (left !== "…") window.seen.set(`${label}=${left}`, [label, left]);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  for (const key of ["Left", "Up", "Left", "Down", "Down", "Right"]) {
    await page.keyboard.press(`Arrow${key}`);
    await page.waitForTimeout(40);
  }
  await shows(page, "left", program(["query", await board(page)])[0]);
  const seen = await page.evaluate(() => [...window.seen.values()]);
  assert.notEqual(seen.length, 0);
  for (const [label, left] of seen) {
    assert.deepEqual(
      [left],
      program(["query", label.replace("Board: ", "").replace("blank", "0").replaceAll(",", "/")]),
    );
  }
});

for (const [colorScheme, width] of [
  ["light", 360],
  ["dark", 360],
  ["light", 1280],
  ["dark", 800],
]) {
  onPage(
    `every state is accessible in ${colorScheme}, at ${width} px`,
    EASY,
    async (page) => {
      await page.getByLabel("Mark best moves").check();
      await press(page, "Show");
      await press(page, "Step");
      await press(page, "Grade");
      await assertAccessible(page);
      await press(page, "Play");
      await shows(page, "left", "0");
      await assertAccessible(page);
      await press(page, "snail");
      await press(page, "Swap tiles of the start");
      await tile(page, 1).click();
      await page.fill("#target", "nonsense");
      await press(page, "Set the puzzle");
      await assertAccessible(page);
      await page.goto(server.url + HARDEST);
      await page.getByText("Searching…").waitFor();
      await assertAccessible(page);
    },
    { colorScheme, viewport: { width, height: 800 }, reducedMotion: "reduce" },
  );
}

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  onPage(
    `tiles ${moves ? "slide" : "jump"} with ${reducedMotion} motion`,
    EASY,
    async (page) => {
      const slide = (node) => {
        node.getBoundingClientRect();
        node.click();
        return node.getAnimations().length > 0;
      };
      assert.equal(await tile(page, 4).evaluate(slide), moves);
    },
    { reducedMotion },
  );
}
