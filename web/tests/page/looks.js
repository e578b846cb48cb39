// How the page fits a screen, and serves people who need it otherwise.

import assert from "node:assert/strict";

import axe from "axe-core";

import { program } from "../common.js";
import { EASY, HARDEST, onPage, PHONE } from "../visit.js";

const LARGEST = `#start=${encodeURIComponent(program(["scramble", "--size", "10x10", "--distance", "9"])[0])}`;

/** Whatever reaches past the screen, or past its own card or button. */
function overflowing() {
  const spills = (node) =>
    node.getBoundingClientRect().right > innerWidth + 1 ||
    (node.matches(".card, button") && node.scrollWidth > node.clientWidth + 1);
  return [...document.querySelectorAll("body *")]
    .filter(spills)
    .map((node) => node.id || node.textContent.slice(0, 20));
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const faults = async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => [id, nodes.map((node) => node.target)]);
  assert.deepEqual([await page.evaluate(faults), await page.evaluate(overflowing)], [[], []]);
}

for (const [scheme, width] of [
  ["light", 360],
  ["dark", 360],
  ["light", 1280],
  ["dark", 800],
]) {
  onPage(
    `every state is accessible in ${scheme}, at ${width} px`,
    EASY,
    async (visit, page) => {
      await page.click("#marks");
      for (const button of ["Show", "Step", "Grade"]) await visit.press(button);
      await assertAccessible(page);
      await visit.press("Play");
      await visit.shows("left", "0");
      await assertAccessible(page);
      await visit.press("snail");
      await visit.enter("target", "nonsense");
      await assertAccessible(page);
      for (const button of ["Enter your puzzle", "3 × 3", "Gap", "7"]) {
        await visit.press(button);
        await assertAccessible(page);
      }
      for (const address of [LARGEST, HARDEST]) {
        await visit.open(address);
        await assertAccessible(page);
      }
    },
    {
      viewport: { width, height: 800 },
      media: { "prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce" },
    },
  );
}

for (const viewport of [
  PHONE,
  { ...PHONE, width: 640, height: 320 },
  { ...PHONE, width: 844, height: 340 },
]) {
  onPage(
    `the whole board fits ${viewport.width} by ${viewport.height} px, and nothing overflows with text at 200%`,
    "",
    async (visit, page) => {
      for (const address of [EASY, "#start=1,2/3,4/5,6/7,8/0,9", LARGEST]) {
        await visit.open(address);
        await visit.hasInView("board", "left");
        assert.ok(
          (await page.$eval("#goal .tile", (tile) => parseFloat(getComputedStyle(tile).fontSize))) >= 12,
        );
        assert.match(await visit.get("legend", "innerText"), /tinted tile is in its place/);
        await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
        await visit.press("Show");
        await visit.enter("start", "12");
        assert.deepEqual(await page.evaluate(overflowing), [], address);
      }
    },
    { viewport },
  );
}

for (const [motion, slides] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  onPage(
    `tiles ${slides ? "slide" : "jump"} with ${motion} motion`,
    EASY,
    async (_, page) => {
      const slide = (node) => {
        node.getBoundingClientRect();
        node.click();
        return node.getAnimations().length > 0;
      };
      assert.equal(await page.$eval('#board [data-tile="4"]', slide), slides);
    },
    { media: { "prefers-reduced-motion": motion } },
  );
}

onPage("a browser with no DecompressionStream is told so", EASY, async (visit, page) => {
  page.removeAllListeners("pageerror").removeAllListeners("console");
  await page.evaluateOnNewDocument(() => void delete window.DecompressionStream);
  await page.reload();
  await visit.shows("loading", /cannot run: DecompressionStream is missing/);
});
