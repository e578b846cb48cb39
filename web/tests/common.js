import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

import puppeteer from "puppeteer-core";

export const WEB = path.dirname(import.meta.dirname);

/** The lines that the program prints. Its statuses for "unsolvable" and "wrong" are no failure. */
export function program(words, input = "", env = {}) {
  const binary = process.env.TILEBASE ?? path.join(WEB, "../target/release/tilebase");
  const options = { input, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" };
  try {
    return execFileSync(binary, words.map(String), options).split("\n").slice(0, -1);
  } catch (error) {
    if (error.status !== 1) throw error;
    return error.stdout.split("\n").slice(0, -1);
  }
}

const BROWSERS = {
  chromium: {
    names: ["chromium", "chromium-browser", "google-chrome"],
    args: ["--disable-quic", "--no-sandbox"],
  },
  firefox: { names: ["firefox", "firefox-esr"], browser: "firefox" },
};

/** The system's own browser: the one in `CHROMIUM` or `FIREFOX`, or else on the PATH. */
export function launch(kind = "chromium") {
  const { names, ...options } = BROWSERS[kind];
  const found = names
    .flatMap((name) => process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)))
    .find(existsSync);
  return puppeteer.launch({ executablePath: process.env[kind.toUpperCase()] ?? found, ...options });
}

/** A plain static host, with `folder` under a sub-folder. */
export async function serve(folder, headers = {}) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
  };
  // A careless link or proxy doubles the first slash, and what follows may then be taken for a host.
  const base = "//some/folder/";
  const server = createServer(async (request, response) => {
    const [pathname] = request.url.split("?");
    const file = pathname.startsWith(base) && (pathname.slice(base.length) || "index.html");
    const body = file && (await readFile(path.join(folder, file)).catch(() => undefined));
    if (body) response.writeHead(200, { "content-type": types[path.extname(file)], ...headers }).end(body);
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { url: `http://127.0.0.1:${server.address().port}${base}`, close: () => server.close() };
}
