// Turns JavaScript values into the text, cells and bytes that the library reads.

import type { Request } from "./native.js";
import type { Integers } from "./types.js";

/** How each argument is written, if it is not a string already. */
const WRITERS: Partial<Record<string, (value: unknown) => Request[string]>> = {
  start: board,
  target: board,
  size: (size) => joined(size, "x"),
  distance: (distance) => joined(distance, ".."),
  moves: movesText,
  extract: (pattern) => {
    if (typeof pattern !== "string") throw new TypeError(`extract: expected a string, not ${kind(pattern)}`);
    return pattern;
  },
  labels: (labels) => String(flag("labels", labels)),
  optimal: (optimal) => String(flag("optimal", optimal)),
  seed: (seed) => {
    if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
      throw new RangeError("a seed past 2**53 has lost digits as a number: give a bigint");
    }
    return String(seed);
  },
};

/** The `positional` arguments with the `options`, which must be among the `known` ones. */
export function request(positional: object, options: unknown, known: readonly string[]): Request {
  if (options !== undefined && !isOptions(options)) {
    throw new TypeError(`the options are an object, with any of ${known.join(", ")}`);
  }
  const unknown = Object.keys(options ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new TypeError(`there is no option ${JSON.stringify(unknown)} here, only ${known.join(", ")}`);
  }
  const texts: Request = {};
  for (const [name, value] of Object.entries<unknown>({ ...positional, ...options })) {
    if (value !== undefined && value !== null) {
      texts[name] = (WRITERS[name] ?? String)(value);
    }
  }
  return texts;
}

/** An argument that may be left out, and the options, which then come in its place. */
export function optional(argument: unknown, options: unknown): [argument: unknown, options: unknown] {
  return options === undefined && isOptions(argument) ? [undefined, argument] : [argument, options];
}

/** The cells of boards, copied only if they are not bytes already. */
export function bytes(name: string, cells: unknown): Uint8Array {
  if (cells instanceof Uint8Array) return cells;
  if (!ArrayBuffer.isView(cells) || cells instanceof DataView) {
    throw new TypeError(`${name}: expected a typed array of cells, such as Uint8Array.from(boards.flat())`);
  }
  const numbers = cells as Integers;
  const copy = new Uint8Array(numbers);
  // Wrapping would turn 256 into the blank.
  const lost = numbers.findIndex((tile, index) => tile !== copy[index]);
  if (lost >= 0) throw new RangeError(`${name}[${lost}]: there is no tile ${numbers[lost]}; the blank is 0`);
  return copy;
}

/** An option that is one string, or several. */
export function strings(name: string, value: unknown): string[] | undefined {
  if (value === undefined || value === null) return undefined;
  const all: unknown[] = Array.isArray(value) ? value : [value];
  if (!all.every((item) => typeof item === "string"))
    throw new TypeError(`${name}: expected a string, or an array of them`);
  return all;
}

/** An option that is true or false. The string "false" would else pass for true. */
export function flag(name: string, value: unknown): boolean {
  if (![true, false, 1, 0, null, undefined].some((known) => known === value)) {
    throw new TypeError(`${name}: expected true or false, not ${kind(value)}`);
  }
  return Boolean(value);
}

/** Such as `String`, `Promise` or `ArrayBuffer`. */
function kind(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

function isOptions(value: unknown): value is object {
  return ["Object", "Module"].includes(kind(value)) && !(Symbol.iterator in (value as object));
}

/** The items of an array, typed or not. */
function items(value: unknown): unknown[] | undefined {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && kind(value) !== "DataView");
  return isList ? Array.from(value as ArrayLike<unknown>) : undefined;
}

/** Text as it is, or else rows of cells, where a flat list is one row and `null` is the blank. */
function board(value: unknown): string | (string | null)[][] {
  if (typeof value === "string") return value;
  const outer = items(value);
  if (!outer)
    throw new TypeError(
      `a board is a string or an array, not ${typeof value === "object" ? kind(value) : typeof value}`,
    );
  const rows = outer.map(items).filter((row) => row !== undefined);
  return (rows.length === outer.length ? rows : [outer]).map((row) => row.map(cell));
}

function cell(value: unknown): string | null {
  if (value === null || value === undefined || Number.isNaN(value)) return null;
  if (typeof value === "string" || typeof value === "number" || typeof value === "bigint")
    return String(value);
  throw new TypeError(`a cell is a number or a string, not ${kind(value)}`);
}

/** A list of moves, or of the boards on the way, or an object that holds one. */
function movesText(moves: unknown): string {
  const text = (move: unknown): string => {
    if (items(move)) return JSON.stringify(board(move));
    return kind(move) === "Object" ? JSON.stringify(move) : String(move);
  };
  return (items(moves) ?? [moves]).map(text).join(" ");
}

function joined(value: unknown, separator: string): string {
  return Array.isArray(value) ? value.join(separator) : String(value);
}
