// Builds the package into dist/package, and with it the page, so that dist is the whole site.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/** @type {(program: string, ...words: string[]) => void} */
const run = (program, ...words) => void execFileSync(program, words, { stdio: ["ignore", 2, 2] });

process.chdir(import.meta.dirname);
const cargo = ["--locked", "--target-dir", "target"];
run("cargo", "build", ...cargo, "--release", "--target", "wasm32-unknown-unknown");
const module = "target/wasm32-unknown-unknown/release/tilebase_wasm.wasm";
run("cargo", "run", ...cargo, "--package", "bindgen", "--example", "bindgen", module, "target/bound");

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/package", { recursive: true });
// The generated loader that does not block also looks for a Response, which Node takes longer to load than all the rest.
const LOADER = `export async function instantiate(bytes) {
  const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
  __wbg_finalize_init(instance, module);
}`;
const DECLARATION = "export function instantiate(bytes: BufferSource): Promise<void>;";
writeFileSync("dist/package/native.js", readFileSync("target/bound/native.js", "utf8") + LOADER);
writeFileSync("package/native.d.ts", readFileSync("target/bound/native.d.ts", "utf8") + DECLARATION);
// As text in a module, the binary needs no loader, no path and no bundler setting anywhere. Text compresses badly, so
// it is compressed first.
const packed = readFileSync("target/bound/native_bg.wasm.gz");
writeFileSync("dist/package/module.js", `export default "${packed.toString("base64")}";\n`);

run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json");
cpSync("page/static", "dist", { recursive: true });
