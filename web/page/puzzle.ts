// A puzzle as the page holds it, and how one is read from what people type.

import { apply, distance, isSolvable, type Metric, toGrid } from "../package/index.js";

export interface Puzzle {
  /** As the library writes it, so that equal boards are equal strings. */
  start: string;
  /** The same, or a name, which then follows the start to any size. */
  target: string;
  metric: Metric;
}

export type Side = "start" | "target";

/** What is wrong with each field. */
export type Mistakes = Partial<Record<Side, string>>;

export const SIZES = ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5", "5x2", "4x4"];
export const NAMED_TARGETS = ["standard", "blank-first", "snail"];

export function sizeOf(board: string): string {
  const grid = toGrid(board);
  return `${grid.length}x${grid[0]?.length}`;
}

export function gridOf(puzzle: Puzzle, side: Side): number[][] {
  return toGrid(puzzle[side], { size: sizeOf(puzzle.start) });
}

export function metricsOf(size: string): Metric[] {
  return size === "4x4" ? ["single"] : ["single", "multi"];
}

/** The puzzle in two fields. A board that could have several sizes gets `usualSize`. */
export function readPuzzle(
  typed: Record<Side, string>,
  metric: Metric,
  usualSize: string,
): Puzzle | Mistakes {
  let start: string;
  try {
    start = readBoard(typed.start, usualSize);
    // The library knows best why it does not serve a size.
    if (!SIZES.includes(sizeOf(start))) distance(start);
  } catch (error) {
    return { start: mistakeOf(error) };
  }
  try {
    const name = typed.target.trim().toLowerCase() || "standard";
    const target = NAMED_TARGETS.includes(name) ? name : readBoard(typed.target, sizeOf(start));
    // This throws if the sizes differ.
    isSolvable(start, target);
    return { start, target, metric: metricsOf(sizeOf(start)).includes(metric) ? metric : "single" };
  } catch (error) {
    return { target: mistakeOf(error) };
  }
}

/** The page has no field for a size, so the lines of a pasted grid give one. */
function readBoard(text: string, usualSize: string): string {
  const attempt = (text: string, size?: string): number[][] | undefined => {
    try {
      return toGrid(text, { size });
    } catch {
      return undefined;
    }
  };
  const lines = text.trim().split(/\s*\n\s*/);
  const byLines = lines.length > 1 ? attempt(lines.join("/")) : undefined;
  return written(byLines ?? attempt(text, usualSize) ?? toGrid(text));
}

/** The puzzle with two tiles of one side exchanged. The blank is tile 0. */
export function swapped(puzzle: Puzzle, side: Side, one: number, other: number): Puzzle {
  const exchange = (tile: number): number => (tile === one ? other : tile === other ? one : tile);
  return { ...puzzle, [side]: written(gridOf(puzzle, side).map((row) => row.map(exchange))) };
}

/** Small changes that make an unsolvable puzzle solvable, each with its description. */
export function repairs(puzzle: Puzzle): [string, Puzzle][] {
  const [one = 1, other = 2] = toGrid(puzzle.start).flat().filter(Boolean).slice(-2);
  const candidates: [string, Puzzle][] = [
    [`Swap tiles ${one} and ${other}`, swapped(puzzle, "start", one, other)],
    ...NAMED_TARGETS.map((target): [string, Puzzle] => [`Use the ${target} target`, { ...puzzle, target }]),
  ];
  return candidates.filter(([, { start, target }]) => isSolvable(start, target));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Without the remedy that only a program could follow. */
function mistakeOf(error: unknown): string {
  return messageOf(error).replace(", or come with a size", "");
}

function written(grid: number[][]): string {
  return apply(grid, "");
}
