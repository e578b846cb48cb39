import { bytes, flag, optional, request, strings } from "./arguments.js";
import base64 from "./module.js";
import * as native from "./native.js";
import { unpacked } from "./unpack.js";
import type {
  ApplyOptions,
  Board,
  BoardOptions,
  CheckOptions,
  Estimate,
  Grade,
  Integers,
  Moves,
  Options,
  ScrambleOptions,
  SolveOptions,
  Target,
} from "./types.js";

export type * from "./types.js";
export { Undecided } from "./undecided.js";

const TABLE = ["size", "metric", "effort", "timeLimit", "labels", "blank"];
const SOLVE = [...TABLE, "notation", "order"];

let loading: Promise<void> | undefined;
let isLoaded = false;

/** Compiles the module. Await it once, before any other call. */
export function init(): Promise<void> {
  loading ??= (async () => {
    await native.instantiate(await unpacked(base64));
    isLoaded = true;
  })();
  return loading;
}

export default init;

function library(): typeof native {
  if (!isLoaded) throw new Error("tilebase-wasm is not ready: `await init()` first");
  return native;
}

function pair(start: Board, second: unknown, third: unknown, known: readonly string[]): native.Request {
  const [target, options] = optional(second, third);
  return request({ start, target }, options, known);
}

/**
 * The fewest moves from `start` to `target`, or `null` if the pair is unsolvable.
 *
 * Past 16 cells, or past 10 in the multi-tile metric, a board is searched within a budget. If that does not prove the distance, this throws
 * `Undecided`, as do the other functions that need it.
 */
export function distance(start: Board, target?: Target, options?: Options): number | null;
export function distance(start: Board, options: Options): number | null;
export function distance(start: Board, target?: unknown, options?: unknown): number | null {
  return library().distance(pair(start, target, options, TABLE)) ?? null;
}

/**
 * The fewest moves for each of many pairs, with -1 for unsolvable.
 *
 * `starts` holds the cells of one board after another, with 0 for the blank, and they are 3x3 unless a `size`
 * is given. `targets` is the same, or one target for all.
 */
export function distances(starts: Integers, targets?: Target, options?: Options): Int16Array;
export function distances(starts: Integers, options: Options): Int16Array;
export function distances(starts: Integers, second?: unknown, third?: unknown): Int16Array {
  const [target, options] = optional(second, third);
  const targets = ArrayBuffer.isView(target) ? bytes("targets", target) : undefined;
  return library().distances(
    request(targets ? {} : { target }, options, TABLE),
    bytes("starts", starts),
    targets,
  );
}

/** Whether any moves lead from `start` to `target`. It needs no table. */
export function isSolvable(start: Board, target?: Target, options?: BoardOptions): boolean;
export function isSolvable(start: Board, options: BoardOptions): boolean;
export function isSolvable(start: Board, target?: unknown, options?: unknown): boolean {
  return library().isSolvable(pair(start, target, options, ["size", "labels", "blank"]));
}

/** A shortest solution, which is `""` for equal boards, or `null` if the pair is unsolvable. */
export function solve(start: Board, target?: Target, options?: SolveOptions): string | null;
export function solve(start: Board, options: SolveOptions): string | null;
export function solve(start: Board, target?: unknown, options?: unknown): string | null {
  return library().solve(pair(start, target, options, SOLVE)) ?? null;
}

/** A short solution and a proved lower bound, at any size, or `null` if the pair is unsolvable. */
export function estimate(start: Board, target?: Target, options?: SolveOptions): Estimate | null;
export function estimate(start: Board, options: SolveOptions): Estimate | null;
export function estimate(start: Board, target?: unknown, options?: unknown): Estimate | null {
  return (library().estimate(pair(start, target, options, SOLVE)) as Estimate | undefined) ?? null;
}

/** Each move that begins a shortest solution, or `null` if the pair is unsolvable. */
export function nextMoves(start: Board, target?: Target, options?: SolveOptions): string[] | null;
export function nextMoves(start: Board, options: SolveOptions): string[] | null;
export function nextMoves(start: Board, target?: unknown, options?: unknown): string[] | null {
  return library().nextMoves(pair(start, target, options, SOLVE)) ?? null;
}

/** The number of shortest solutions: 0 if the pair is unsolvable, and 1 for equal boards. */
export function countSolutions(start: Board, target?: Target, options?: Options): number;
export function countSolutions(start: Board, options: Options): number;
export function countSolutions(start: Board, target?: unknown, options?: unknown): number {
  return library().countSolutions(pair(start, target, options, TABLE));
}

/**
 * Replays someone's `moves` and grades them. Moves that cannot be read are `"illegal"`, and throw nothing.
 * A figure that the verdict and its reason do not need is searched for when it is first read.
 */
export function check(start: Board, target: Target | undefined, options: CheckOptions): Grade;
export function check(start: Board, options: CheckOptions): Grade;
export function check(start: Board, target: unknown, options?: unknown): Grade {
  const asked = pair(start, target, options, [
    "moves",
    ...TABLE,
    "notation",
    "claim",
    "extract",
    "optimal",
    "maxMoves",
  ]);
  const { claim, moves } = (optional(target, options)[1] ?? {}) as Partial<CheckOptions>;
  const claims = strings("claim", claim);
  const graded = (isWhole: boolean): Grade =>
    library().check(asked, claims, moves === null, isWhole) as Grade;
  const grade = graded(false);
  const lacksFigures = grade.least === null;
  let whole: Grade | undefined;
  for (const name of ["distance", "least", "most", "mistake"] as const) {
    if (grade[name] === null && lacksFigures) {
      Object.defineProperty(grade, name, { get: () => (whole ??= graded(true))[name] });
    }
  }
  return grade;
}

/** The board that `moves` lead to from `start`. It throws if a move cannot be read or played. */
export function apply(start: Board, moves: Moves, options?: ApplyOptions): string {
  return library().apply(request({ start, moves }, options, ["size", "notation", "labels", "blank"]));
}

/** `count` different random boards that reach the target. It throws if there are not so many. */
export function scramble(count?: number, options?: ScrambleOptions): string[];
export function scramble(options: ScrambleOptions): string[];
export function scramble(first?: unknown, second?: unknown): string[] {
  const [count = 1, options] = optional(first, second);
  const draw = request({ count }, options, [
    "size",
    "metric",
    "target",
    "distance",
    "unsolvable",
    "seed",
    "style",
    "timeLimit",
    "labels",
    "blank",
  ]);
  draw.seed ??= String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  return library().scramble(draw, flag("unsolvable", (options as ScrambleOptions | undefined)?.unsolvable));
}

/** The rows of a board or of a named target: numbers, with 0 for the blank, or with `labels` a board's labels. */
export function toGrid(board: Board, options: BoardOptions & { labels: true }): string[][];
export function toGrid(board: Target, options?: BoardOptions & { labels?: false | undefined }): number[][];
export function toGrid(board: Target, options?: BoardOptions): (number | string)[][];
export function toGrid(board: Target, options?: BoardOptions): (number | string)[][] {
  const target = (board as Target | undefined) ?? "";
  return library().toGrid(request({ target }, options, ["size", "labels", "blank"]));
}
