// The packed package, installed as its users install it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

import * as vite from "vite";

import { launch, serve, WEB } from "./common.js";

const root = mkdtempSync(path.join(tmpdir(), "tilebase-"));
const run = (program, words, cwd = root) =>
  execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => writeFileSync(path.join(root, name), text);
const source = (from, show) =>
  `import { init, distance } from "${from}"; await init(); ${show}(distance("12345678.", "123.46758"));`;

const tarball = run("npm", ["pack", "--ignore-scripts", "--pack-destination", root], WEB).trim();
write("package.json", '{ "type": "module" }');
run("npm", ["install", "--offline", "--no-audit", `./${tarball}`]);
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(root, { recursive: true });
});

async function assertAnswers(url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction(() => document.body.innerText.trim() !== "");
  assert.equal(await page.evaluate(() => document.body.innerText.trim()), "3");
  await page.close();
}

test("it is at most 445 kB gzipped", () => {
  assert.ok(statSync(path.join(root, tarball)).size <= 445_000);
});

test("it works in Node", () => {
  write("node.js", source("tilebase-wasm", "console.log"));
  assert.equal(run(process.execPath, ["node.js"]), "3\n");
});

test("the README's example gives what its comments say", () => {
  const example = /```js\n(.*?)```/s.exec(readFileSync(path.join(WEB, "README.md"), "utf8"))[1];
  const checked = example.replaceAll(
    /^(.*); \/\/ (.*)$/gm,
    "assert.deepEqual($1, $2); console.log('right');",
  );
  write("example.js", `import assert from "node:assert/strict";\n${checked}`);
  assert.equal(run(process.execPath, ["example.js"]), "right\n".repeat(example.match(/; \/\//g).length));
});

test("its types hold in a strict project, and catch a mistake", () => {
  write(
    "typed.ts",
    `import { check, distance, type Grade } from "tilebase-wasm";
     export const grade: Grade = check([[1, 2], [0, 3]], { moves: ["Right"], notation: "words" });
     // @ts-expect-error: it may be null
     export const moves: number = distance("123.46758", { metric: "multi" });`,
  );
  const tsc = path.join(WEB, "node_modules/typescript/bin/tsc");
  assert.equal(run(process.execPath, [tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts"]), "");
});

test("it works from a plain script", async (t) => {
  const script = source("./node_modules/tilebase-wasm/dist/package/index.js", "document.body.append");
  write("plain.html", `<body><script type="module">${script}</script>`);
  const server = await serve(root);
  t.after(server.close);
  await assertAnswers(`${server.url}plain.html`);
});

test("it works in a Vite project, in development and built", async (t) => {
  write("main.js", source("tilebase-wasm", "document.body.append"));
  write("index.html", '<body><script type="module" src="/main.js"></script>');
  const config = { root, base: "./", configFile: false, logLevel: "error" };
  const development = await vite.createServer({ ...config, server: { host: "127.0.0.1" } });
  t.after(() => development.close());
  await development.listen();
  await assertAnswers(development.resolvedUrls.local[0]);

  await vite.build(config);
  const built = await serve(path.join(root, "dist"));
  t.after(built.close);
  await assertAnswers(built.url);
});
