// The page in WebKitGTK, by plain WebDriver, since Puppeteer does not drive it. It needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve, WEB } from "./common.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** What `attempt` gives, once it no longer fails. */
async function eventually(attempt) {
  for (const deadline = Date.now() + 60_000; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

test("a 15-puzzle is entered, played and solved", async (t) => {
  const [site, port] = [await serve(path.join(WEB, "dist")), await freePort()];
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  let session = "";
  const ask = async (method, command, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${session}${command}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  t.after(async () => {
    await ask("DELETE", "").catch(() => {});
    driver.kill();
    site.close();
  });
  const find = async (xpath) =>
    Object.values(await ask("POST", "/element", { using: "xpath", value: xpath }))[0];
  const click = (xpath) => eventually(async () => ask("POST", `/element/${await find(xpath)}/click`, {}));
  const press = (name, within = "body") => click(`//${within}//button[.="${name}"]`);
  const shows = (id, text) =>
    eventually(async () =>
      assert.equal(await ask("GET", `/element/${await find(`//*[@id="${id}"]`)}/text`), text),
    );

  session = `/${(await eventually(() => ask("POST", "", { capabilities: {} }))).sessionId}`;
  await ask("POST", "/url", { url: site.url });
  await shows("left", "16");
  for (const name of ["Enter your puzzle", "4 × 4"]) await press(name);
  for (const tile of "5 1 7 3 9 2 Gap 4 13 6 11 8 10 14 15".split(" ")) await press(tile, '*[@id="keys"]');
  await press("Solve it");
  await shows("left", "17");
  await click('//*[@id="board"]/*[@data-best!=""]');
  await shows("verdict", "Move 1 was a best move.");
  await ask("POST", "/refresh", {});
  await shows("left", "16");
  await press("Play");
  await shows("verdict", "Solved in 17 moves, with none wasted.");
});
