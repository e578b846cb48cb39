// Playing.

import assert from "node:assert/strict";

import { program } from "../common.js";
import { EASY, onPage, PHONE, watchWorkers } from "../visit.js";

onPage("play by click and keys, with undo and restart", EASY, async (visit, page) => {
  await visit.shows("left", "3");
  await page.click("#marks");
  assert.deepEqual(await visit.marked(), ["4"]);
  await visit.click(6);
  assert.equal(await visit.board(), "1 2 3/0 4 6/7 5 8");
  await visit.click(1, { count: 2 });
  await visit.shows("verdict", "Move 1 was not a best move.");
  await visit.keys("ArrowUp");
  await visit.shows("verdict", "Move 2 was a best move.");
  await visit.keys("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowLeft");
  await visit.shows("verdict", "Solved in 5 moves: 2 wasted.");

  await visit.keys("ArrowRight");
  await visit.click(6);
  assert.equal(await visit.board(), "1 2 3/4 5 6/7 8 0");
  await visit.control("z");
  await visit.shows("left", "1");
  await visit.press("Restart");
  assert.equal(await visit.board(), "1 2 3/0 4 6/7 5 8");
  await visit.reload();
  await visit.press("Undo");
  assert.equal(await visit.board(), "1 2 3/4 5 6/7 0 8");
});

onPage("Ctrl+Z works on a layout with no Z", EASY, async (visit, page) => {
  const control = (key) =>
    page.$eval(
      "#board",
      (node, key) =>
        node.dispatchEvent(new KeyboardEvent("keydown", { key, code: "KeyZ", ctrlKey: true, bubbles: true })),
      key,
    );
  await visit.click(4);
  await control("y");
  assert.equal(await visit.get("left"), "2");
  await control("я");
  assert.equal(await visit.get("left"), "3");
});

onPage(
  "a swipe of two tiles is judged and undone as a whole, even by a tap right after it",
  "#start=312487650",
  async (visit, page) => {
    const undo = await (await page.$("#undo")).clickablePoint();
    await visit.swipe(6, 90, 0);
    assert.equal(await visit.get("verdict"), "Moves 1 and 2 were not all best moves.");
    await page.touchscreen.tap(undo.x, undo.y);
    await visit.shows("board", "Board: 3 1 2, 4 8 7, 6 5 blank", "ariaLabel");
  },
  { viewport: PHONE },
);

onPage(
  "a second finger plays no move",
  EASY,
  async (visit, page) => {
    const [x, y] = await visit.place(4);
    const first = await page.touchscreen.touchStart(x, y);
    const second = await page.touchscreen.touchStart(20, 20);
    await second.move(22, 20);
    for (const finger of [second, first]) await finger.end();
    assert.equal(await visit.board(), "1 2 3/0 4 6/7 5 8");
  },
  { viewport: PHONE },
);

onPage(
  "a solved board shows 0 with no search",
  EASY,
  async (visit) => {
    await visit.holdAnswers();
    await visit.enter("start", "123456789abcde0f");
    assert.equal(await visit.get("left"), "…");
    await visit.click(15);
    assert.equal(await visit.get("left"), "0");
  },
  { before: watchWorkers },
);

onPage(
  "a screen reader hears each move, and meets the tiles in the board's order",
  EASY,
  async (visit, page) => {
    await page.focus("#board [data-tile='1']");
    await visit.keys("Enter");
    await visit.shows("news", "1 slid down.");
    assert.deepEqual(await visit.all("#board .tile"), ["", "2", "3", "1", "4", "6", "7", "5", "8"]);
    assert.deepEqual(await visit.all(":focus"), ["1"]);
    await visit.control("z");
    await visit.shows("news", "Undone: 1 slid back up.");
    assert.deepEqual(await visit.all("#board .tile"), ["1", "2", "3", "", "4", "6", "7", "5", "8"]);
  },
);

onPage(
  "the page plays where storage is forbidden, and where a module may not be instantiated at once",
  EASY,
  async (visit) => {
    await visit.click(4);
    await visit.shows("left", "2");
  },
  {
    before: () => {
      const refuse = () => {
        throw new DOMException("refused", "SecurityError");
      };
      Object.defineProperty(window, "sessionStorage", { get: refuse });
      WebAssembly.Instance = WebAssembly.Module = refuse;
    },
  },
);

onPage("the end of a game offers a new puzzle", "#start=123456708", async (visit) => {
  await visit.click(8);
  assert.deepEqual(await visit.all(":focus"), ["New puzzle"]);
  await visit.press("New puzzle");
  await visit.shows("left", "16");
  assert.ok(await visit.get("again", "hidden"));
});

onPage(
  "a swipe slides a tile or a line, and a tap a tile",
  EASY,
  async (visit, page) => {
    await visit.swipe(4, 0, 40);
    await visit.swipe(6, -40, 6);
    await visit.shows("board", /^Board: 1 2 3, 4 6 blank,/, "ariaLabel");
    await visit.swipe(6, 40, 0);
    await visit.shows("left", "2");
    await page.touchscreen.tap(...(await visit.place(5)));
    await visit.shows("left", "1");
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
  { viewport: PHONE },
);

onPage("a drag slides a tile once", EASY, async (visit, page) => {
  const [x, y] = await visit.place(4);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 120, y, { steps: 6 });
  await page.mouse.up();
  assert.equal(await visit.board(), "1 2 3/4 0 6/7 5 8");
});

onPage(
  "a push is one move, and is not blamed before it is over",
  "#start=123456078&metric=multi",
  async (visit, page) => {
    await page.click("#marks");
    await visit.press("Show");
    assert.deepEqual([await visit.marked(), await visit.all("#route-moves li")], [["8"], ["7+8"]]);
    await visit.keys("ArrowLeft");
    await visit.shows("verdict", "Move 1 is a best move if it goes on.");
    await visit.keys("ArrowLeft");
    await visit.shows("verdict", "Solved in 1 move, with none wasted.");
    await visit.press("Undo");
    await visit.keys("ArrowDown");
    await visit.shows("verdict", "Move 1 was not a best move.");
    await visit.choose("metric", "single");
    await visit.shows("left", "3");
    await visit.press("Undo");
    await visit.shows("left", "2");
  },
);

const [FAR] = program(["scramble", "--size", "5x5", "--seed", "1"]);
onPage(
  "a large board has bounds, and its hints lead home",
  `#start=${encodeURIComponent(FAR)}`,
  async (visit, page) => {
    await visit.shows("left", program(["query", FAR, "--estimate"])[0].replace("..", " to "));
    await visit.keys("ArrowDown");
    assert.doesNotMatch(await visit.get("verdict"), /best move|wasted/);
    await page.click("#marks");
    await page.waitForSelector("#board [data-best]:not([data-best=''])");
    const follow = async () => {
      const mosts = [];
      for (
        let hint;
        (hint = document.querySelector("#board [data-best]:not([data-best=''])"));
        hint.click()
      ) {
        mosts.push(Number(document.getElementById("left").textContent.split(" ").at(-1)));
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      return mosts;
    };
    const mosts = await page.evaluate(follow);
    assert.ok(mosts.every((most, move) => most > (mosts[move + 1] ?? 0)));
    await visit.shows("verdict", /^Solved in \d+ moves\. The fewest is \d+ to \d+\.$/);
  },
);

onPage(
  "arrows play only while the board is in view, and no control needs them",
  EASY,
  async (visit, page) => {
    await page.$eval("#boards", (node) => node.scrollIntoView());
    await visit.keys("ArrowLeft");
    await visit.shows("left", "3");
    await visit.choose("size", "2x3");
    await visit.press("Draw a puzzle");
    await visit.shows("left", "16");
    await visit.keys("ArrowDown", "ArrowLeft", "ArrowRight");
    assert.deepEqual(
      [await visit.get("size", "value"), await visit.get("restart", "ariaDisabled")],
      ["2x3", "false"],
    );
    const board = await visit.board();
    await page.focus("#moves");
    await visit.keys("ArrowLeft");
    assert.deepEqual([await visit.board(), await visit.get("moves-shown")], [board, "15 moves"]);
  },
  { viewport: PHONE },
);

onPage(
  "a reload straight after fast play loses nothing, and Safari's limit on history calls is kept",
  EASY,
  async (visit, page) => {
    await page.$eval(
      "#board [data-tile='4']",
      (tile) => Array.from({ length: 301 }, () => tile.click()).length,
    );
    assert.ok((await page.evaluate(() => window.calls)) < 50);
    await visit.reload();
    await visit.shows("verdict", "Move 301 was a best move.");
  },
  {
    before: () => {
      for (const name of ["pushState", "replaceState"]) {
        const write = history[name].bind(history);
        history[name] = (...details) => {
          window.calls = (window.calls ?? 0) + 1;
          write(...details);
        };
      }
    },
  },
);

onPage("no answer is shown for an earlier board", "#start=fe169b4c0a73d852", async (visit, page) => {
  await visit.shows("left", "52");
  await page.evaluate(() => {
    window.seen = new Map();
    const note = () => {
      const left = document.getElementById("left").textContent;
      const label = document.getElementById("board").ariaLabel;
      if (left !== "…") window.seen.set(`${label}=${left}`, [label, left]);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await visit.keys("ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowDown", "ArrowRight");
  await visit.shows("left", program(["query", await visit.board()])[0]);
  const seen = await page.evaluate(() => [...window.seen.values()]);
  const boards = seen.map(([label]) =>
    label.replace("Board: ", "").replace("blank", "0").replaceAll(",", "/"),
  );
  assert.notEqual(seen.length, 0);
  assert.deepEqual(
    seen.map(([, left]) => left),
    program(["batch", "--target", "standard"], boards.join("\n")),
  );
});
