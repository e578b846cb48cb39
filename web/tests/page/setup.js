// Setting a puzzle up: by typing, by drawing and by a link.

import assert from "node:assert/strict";

import { program } from "../common.js";
import { EASY, onPage, PHONE } from "../visit.js";

onPage("any start and target, with mistakes beside the field", EASY, async (visit) => {
  await visit.fill("start", "12345677.");
  await visit.keys("Enter");
  await visit.shows("start-error", "Tile 7 appears twice and 8 is missing.");
  await visit.enter("start", "4 1 2\n5 _ 3");
  await visit.shows("left", "5");
  await visit.shows("start-error", "");
  await visit.enter("target", "123.46758");
  await visit.shows("target-error", "The start is 2x3 but the target is 3x3.");
  await visit.enter("start", "[[1,2,3],[4,5,6],[7,8,0]]");
  await visit.shows("left", "3");
  await visit.press("blank-first");
  await visit.shows("left", program(["query", "12345678.", "blank-first"])[0]);
  await visit.enter("start", program(["scramble", "--size", "11x11"])[0]);
  await visit.shows("start-error", "This is 11x11, but the page plays up to 10x10.");
});

onPage("a pasted board reads as it does in a file", "#start=1,2,3,4/5,6,0,7", async (visit) => {
  await visit.enter("start", "13524678");
  await visit.shows("start-error", /^13524678 has no blank/);
  await visit.enter("start", "1 2 3\n4 5 6");
  await visit.shows("start-error", /^(?!.*--)(?!13524678)./);
  for (const text of [
    "+---+---+---+\n| 4 | 1 | 2 |\n+---+---+---+\n| 5 |   | 3 |\n+---+---+---+",
    "# week 3\n3\n1 2 3\n0 4 6\n7 5 8",
    "Start:\r\n1 2 3 4 5\r\n6 7 8 9 10\r\n11 0 12 13 14",
    "1 2 3 4/5 6 7 8/9 10 0 11",
    "123.46758 123.46758",
    "Goal: 46758123.\nStart: 13524678.",
  ]) {
    await visit.enter("start", text);
    await visit.shows("left", program(["query", "--input", "-", "--estimate"], text)[0]);
  }
  await visit.enter("target", "Goal:\n1 3 5\n2 4 6\n7 0 8");
  await visit.shows("left", "1");
});

onPage("a paste replaces what the page filled in, and is set at once", EASY, async (visit) => {
  await visit.pasteInto("start", "867254301");
  await visit.shows("left", "31");
  await visit.press("Copy link");
  await visit.shows("link-copied", "Copied the link.");
  assert.match(await visit.paste("answer"), /start=8,6,7\/2,5,4\/3,0,1$/);
});

onPage("a tap places the caret, and a second paste joins the first", EASY, async (visit, page) => {
  await page.click("#start");
  assert.equal(await visit.get("start", "selectionStart"), await visit.get("start", "selectionEnd"));
  await visit.pasteInto("start", "13524678.");
  await visit.pasteInto("start", " 46758123.");
  assert.deepEqual(
    [await visit.get("start", "value"), await visit.get("left")],
    ["13524678. 46758123.", "22"],
  );
  await visit.press("snail");
  await visit.shows("left", program(["query", "13524678.", "snail"])[0]);
});

onPage("a bad paste is explained at once, until it is mended", EASY, async (visit, page) => {
  await visit.pasteInto("start", "5 1 7 3\n9 2 0 4\n13 6 11 8\n10 14 15");
  await visit.shows("start-error", "Row 4 has 3 cells, but a 4x4 board has 4 in each; tile 12 is missing.");
  await page.keyboard.type(" 1");
  await visit.shows("start-error", "Tile 1 appears twice and 12 is missing.");
  await visit.keys("2");
  await visit.shows("start-error", "");
});

onPage("choosing what is chosen already keeps the game", EASY, async (visit) => {
  await visit.click(4);
  for (const button of ["standard", "Set the puzzle"]) await visit.press(button);
  assert.equal(await visit.get("left"), "2");
});

onPage("the metric is kept at every size", `${EASY}&metric=multi`, async (visit, page) => {
  await visit.fill("moves", "6");
  for (const size of ["3x4", "4x4", "7x7"]) {
    await visit.choose("size", size);
    await page.waitForSelector(`#board[data-size="${size}"]`);
    await visit.shows("left", "6");
    assert.deepEqual(
      program(["query", await visit.board(), "--metric", await visit.get("metric", "value")]),
      ["6"],
    );
  }
  await visit.open("#start=fe169b4c0a73d852&metric=multi");
  const [bounds] = program(["query", "fe169b4c0a73d852", "--metric", "multi", "--estimate"], "", {
    TILEBASE_DIR: "none",
  });
  await visit.shows("left", bounds.replace("..", " to "));
  await visit.press("Show");
  await visit.shows("next-move", /^Slide/);
  await visit.press("Step");
  await visit.shows("left", new RegExp(` to ${bounds.split("..")[1] - 1}$`));
});

onPage("messages fit what was typed", "#start=1,2,3/4,0,5", async (visit) => {
  for (const text of ["4 1 2\n4 0 3", "412403"]) {
    await visit.enter("start", text);
    assert.equal(await visit.get("start-error"), "Tile 4 appears twice and 5 is missing.");
  }
  for (const text of [
    "7",
    "4125",
    "2\n123046758",
    "snail",
    "goal,start",
    "13524678",
    "#N/A",
    "123046758\n5",
  ]) {
    await visit.enter("start", text);
    assert.match(await visit.get("start-error"), /^(?!.*(file|column|count|CSV|--))./, text);
  }
  await visit.enter("start", "412503");
  await visit.shows("left", "5");
});

onPage("a damaged link is mended with its metric", "#metric=multi&start=12345607", async (visit) => {
  await visit.fill("start", "123456078");
  await visit.reload();
  await visit.press("Set the puzzle");
  assert.deepEqual([await visit.get("metric", "value"), await visit.get("left")], ["multi", "1"]);
});

onPage(
  "on a phone, choosing a size stays at the form, and a draw shows the puzzle",
  EASY,
  async (visit, page) => {
    for (const size of ["5x2", "4x4", "10x10"]) {
      await page.$eval("#size", (node) => node.scrollIntoView({ block: "center" }));
      const top = await visit.top("size");
      await visit.choose("size", size);
      await page.waitForSelector(`#board[data-size="${size}"]`);
      assert.ok(Math.abs((await visit.top("size")) - top) <= 1, size);
      const board = await visit.board();
      await visit.press("Draw a puzzle");
      while ((await visit.board()) === board);
      await visit.hasInView("left", "goal", "board");
    }
  },
  { viewport: PHONE },
);

onPage("typed boards last until they are applied or cleared", EASY, async (visit) => {
  const typed = () => Promise.all(["start", "target"].map((id) => visit.get(id, "value")));
  await visit.fill("start", "1 2 3\n4 5");
  await visit.fill("target", "sna");
  await visit.choose("metric", "multi");
  await visit.choose("size", "2x3");
  await visit.press("Draw a puzzle");
  await visit.reload();
  assert.deepEqual(await typed(), ["1 2 3\n4 5", "sna"]);
  await visit.press("Copy link");
  await visit.shows("link-copied", /what you typed is not set/);
  await visit.press("Clear");
  assert.deepEqual(await typed(), [(await visit.board()).replace("0", ".").replace("/", " / "), "standard"]);
});

onPage(
  "Enter adds a row on a phone",
  EASY,
  async (visit, page) => {
    await page.tap("#start");
    await visit.fill("start", "12");
    await visit.keys("Enter", "0", "3");
    assert.equal(await visit.get("start", "value"), "12\n03");
    await visit.press("Set the puzzle");
    await visit.shows("left", "1");
    await visit.hasInView("board");
  },
  { viewport: PHONE },
);

onPage("puzzles are drawn at the distance chosen, in every size", "", async (visit, page) => {
  await visit.shows("left", "16");
  await visit.fill("moves", "5");
  for (const size of await page.$$eval("#size option", (options) => options.map(({ value }) => value))) {
    await visit.choose("size", size);
    await page.waitForSelector(`#board[data-size="${size}"]`);
    const [bounds] = program(["query", await visit.board(), "--estimate"]);
    await visit.shows("left", bounds.replace("..", " to "));
    assert.equal(await visit.get("moves-shown"), `${bounds} moves`);
  }
  await visit.fill("moves", await visit.get("moves", "max"));
  await visit.press("Draw a puzzle");
  await visit.shows("left", /^\d{3} to \d+$/);
  await visit.choose("size", "2x4");
  await visit.choose("metric", "multi");
  await visit.press("Draw a puzzle");
  await visit.shows("moves-shown", `${program(["query", await visit.board(), "--metric", "multi"])} moves`);
});

onPage(
  "a copied link, a reload and Back keep the puzzle and its controls",
  `${EASY}&metric=multi`,
  async (visit) => {
    const controls = () =>
      Promise.all(["size", "metric", "moves", "start"].map((id) => visit.get(id, "value")));
    await visit.fill("moves", "9");
    await visit.click(4);
    const first = await controls();
    await visit.reload();
    await visit.shows("left", "2");
    assert.deepEqual(await controls(), first);
    await visit.choose("size", "4x4");
    await visit.shows("left", "9");
    await visit.press("Copy link");
    await visit.shows("link-copied", "Copied the link.");
    const [drawn, link] = [await visit.board(), await visit.paste("answer")];
    await visit.back();
    await visit.shows("left", "2");
    assert.deepEqual(await controls(), first);
    await visit.open(new URL(link).hash);
    assert.equal(await visit.board(), drawn);
  },
);

onPage(
  "a damaged link is understood or explained",
  "?start=123456078&metric=multi&fbclid=1",
  async (visit, page) => {
    const follow = (hash) =>
      page.evaluate(
        (hash) =>
          new Promise((resolve) => {
            addEventListener("hashchange", () => resolve(), { once: true });
            location.hash = hash;
          }),
        hash,
      );
    await visit.shows("left", "1");
    for (const hash of [
      "start=123456078&metric=multi.",
      "Start=123456078&amp;metric=MULTI).",
      "start=1234567.8",
      "start=1,2/0,3&target=standard,",
    ]) {
      await follow(hash);
      assert.deepEqual([await visit.get("left"), await visit.get("bad-link", "hidden")], ["1", true], hash);
    }
    for (const [hash, reason] of [
      ["start=123046758&metric=mul", /neither single nor multi/],
      ["start=123046758&traget=snail", /“traget”/],
      ["start=123046758&target=", /target is empty/],
      ["start=123046758&start=123456078", /twice/],
      ["size=3x3&metric=single&target=snail&start=1,2,3/4,0,5", /not its size/],
      ["start=123046758+123456078&target=snail", /has a target after it/],
      ["target=snail", /no start/],
      ["start=1,2,3/4,5", /in its start/],
    ]) {
      await follow(hash);
      await visit.shows("bad-link", reason);
      assert.equal(await page.evaluate(() => location.hash), `#${hash}`);
    }
  },
);

const MARKUP = "<img src=x onerror=alert(1)><b>";
onPage(
  "text from the address and the fields stays text",
  `#start=${encodeURIComponent(MARKUP)}`,
  async (visit) => {
    assert.deepEqual(
      [await visit.get("start", "value"), await visit.get("bad-link", "hidden")],
      [MARKUP, false],
    );
    assert.notEqual(await visit.get("start-error"), "");
    await visit.fill("answer", "<b>x</b> <i>");
    await visit.press("Grade");
    await visit.shows("grade", /"<b"/);
    assert.deepEqual(await visit.all("main :is(img, b, i)"), []);
    await visit.press("Draw a puzzle");
    await visit.shows("bad-link", true, "hidden");
  },
);
