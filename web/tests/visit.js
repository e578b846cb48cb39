// A visit to the page, in each browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, serve, WEB } from "./common.js";

/** Three moves from standard: tiles 4, 5 and 8. */
export const EASY = "#start=123046758";
/** 80 moves from standard, which takes the small tables minutes. */
export const HARDEST = "#start=0c9dfbae37254861";
export const PHONE = { width: 360, height: 640, hasTouch: true };

const policy = /Content-Security-Policy: (.*)/.exec(readFileSync(path.join(WEB, "README.md"), "utf8"))[1];
const server = await serve(path.join(WEB, "dist"), { "content-security-policy": policy });
const browsers = { chromium: await launch("chromium"), firefox: await launch("firefox") };
after(() => Promise.all([server.close(), ...Object.values(browsers).map((browser) => browser.close())]));

/** Runs `steps` on the page, which must not fail, or ask for anything but its own files. */
export function onPage(
  name,
  address,
  steps,
  { viewport = { width: 1280, height: 800 }, media, before } = {},
) {
  // Only Chromium can be told to prefer a colour scheme or less motion.
  for (const kind of media ? ["chromium"] : Object.keys(browsers)) {
    test(`${kind}: ${name}`, async (t) => {
      const [page, faults] = [await browsers[kind].newPage(), []];
      t.after(() => page.close());
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => request.url().startsWith(server.url) || faults.push(request.url()));
      await page.setViewport(viewport);
      if (media)
        await page.emulateMediaFeatures(Object.entries(media).map(([name, value]) => ({ name, value })));
      if (before) await page.evaluateOnNewDocument(before);
      const visit = new Visit(page);
      await visit.open(address);
      await steps(visit, page);
      assert.deepEqual(faults, []);
    });
  }
}

/** Counts the questions put to workers and the workers that are ended, and lets a test hold back what they say. */
export function watchWorkers() {
  Object.assign(window, { asked: 0, ended: 0, held: Promise.resolve() });
  window.Worker = class extends Worker {
    set onmessage(listener) {
      super.onmessage = listener && ((event) => window.held.then(() => this.isEnded || listener(event)));
    }

    postMessage(question) {
      window.asked++;
      super.postMessage(question);
    }

    terminate() {
      window.ended++;
      this.isEnded = true;
      super.terminate();
    }
  };
}

/** The middle of a button. An answer that arrives may move it before the mouse comes down, so a miss is made harmless. */
function aimAt(name) {
  const button = [...document.querySelectorAll("button")].find(
    (button) =>
      (button.ariaLabel ?? button.textContent.trim()) === name &&
      button.checkVisibility({ visibilityProperty: true }),
  );
  if (!button) return;
  const { top, bottom } = button.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) button.scrollIntoView({ block: "center" });
  const { x, y, width, height } = button.getBoundingClientRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  if (!button.contains(document.elementFromPoint(...spot))) return;
  const guard = (event) => {
    if (event.type === "pointerdown") window.missed = !button.contains(event.target);
    if (!window.missed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  for (const type of ["pointerdown", "click"]) addEventListener(type, guard, { capture: true, once: true });
  return spot;
}

class Visit {
  constructor(page) {
    this.page = page;
  }

  /** Loads the page anew. */
  async open(address) {
    await this.page.goto("about:blank");
    await this.page.goto(server.url + address);
    await this.page.waitForSelector("body.ready");
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body.ready");
  }

  back() {
    const back = () =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.back();
      });
    return this.page.evaluate(back);
  }

  /** With `watchWorkers`, nothing that they say arrives until the returned function is called. */
  async holdAnswers() {
    await this.page.evaluate(() => void (window.held = new Promise((resolve) => (window.release = resolve))));
    return () => this.page.evaluate(() => window.release());
  }

  get(id, property = "textContent") {
    return this.page.$eval(`#${id}`, (node, property) => node[property], property);
  }

  all(selector) {
    return this.page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
  }

  /** Waits until the element has this text, or matches it. */
  async shows(id, expected, property = "textContent") {
    const holds = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
    const deadline = Date.now() + 30_000;
    let text;
    while (!holds((text = await this.get(id, property))) && Date.now() < deadline) await sleep(20);
    assert.ok(holds(text), `#${id} has ${JSON.stringify(text)}, not ${expected}`);
    return text;
  }

  async board() {
    const label = await this.get("board", "ariaLabel");
    return label.replace("Board: ", "").replace("blank", "0").replaceAll(", ", "/");
  }

  marked() {
    return this.all("#board [data-best]:not([data-best=''])");
  }

  async press(name) {
    do {
      const spot = await this.page.waitForFunction(aimAt, { polling: 20 }, name);
      await this.page.mouse.click(...(await spot.jsonValue()));
    } while (await this.page.evaluate(() => window.missed));
  }

  /** The middle of a tile, once it has stopped. */
  place(tile) {
    return this.page.$eval(`#board [data-tile="${tile}"]`, (node) => {
      node.getAnimations().forEach((animation) => animation.finish());
      node.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = node.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    });
  }

  async click(tile, options) {
    await this.page.mouse.click(...(await this.place(tile)), options);
  }

  async swipe(tile, right, down) {
    const [x, y] = await this.place(tile);
    const touch = await this.page.touchscreen.touchStart(x, y);
    for (const part of [0.5, 1]) await touch.move(x + part * right, y + part * down);
    await touch.end();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async control(key) {
    await this.page.keyboard.down("Control");
    await this.keys(key);
    await this.page.keyboard.up("Control");
  }

  fill(id, text) {
    const fill = (node, text) => {
      node.focus();
      node.value = text;
      node.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return this.page.$eval(`#${id}`, fill, text);
  }

  async choose(id, value) {
    await this.page.focus(`#${id}`);
    await this.page.select(`#${id}`, value);
  }

  /** Pastes the clipboard into a field, and returns it. */
  async paste(id) {
    await this.fill(id, "");
    await this.control("v");
    return this.shows(id, /./, "value");
  }

  /** Pastes `text` wherever the caret is once the field has been clicked, which is at its end. */
  async pasteInto(id, text) {
    await this.fill("answer", text);
    await this.control("a");
    await this.control("x");
    const field = await this.page.$(`#${id}`);
    const { width, height } = await field.boundingBox();
    await field.click({ offset: { x: width - 20, y: height - 12 } });
    await this.control("v");
  }

  /** Presses the key of each tile, in the form for entering a puzzle. */
  async tapIn(tiles) {
    for (const tile of tiles.split(/[ /]/)) await this.press(tile === "0" ? "Gap" : tile);
  }

  async grade(answer) {
    await this.fill("answer", answer);
    await this.press("Grade");
    return this.shows("grade", /: /);
  }

  async enter(id, text) {
    await this.fill(id, text);
    await this.press("Set the puzzle");
  }

  /** Fails unless each of these is wholly on the screen. */
  async hasInView(...ids) {
    const isOff = (id) => {
      const { top, bottom, left, right, width } = document.getElementById(id).getBoundingClientRect();
      return width === 0 || Math.min(top, left, innerHeight - bottom, innerWidth - right) <= -1;
    };
    for (const id of ids) assert.ok(!(await this.page.evaluate(isOff, id)), `#${id} is out of view`);
  }

  top(id) {
    return this.page.$eval(`#${id}`, (node) => Math.round(node.getBoundingClientRect().top));
  }
}
