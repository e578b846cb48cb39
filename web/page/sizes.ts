// What the page can do at each size.

import { type Metric, toGrid } from "../package/index.js";

export const MOST_SIDE = 10;
/** Those that are offered. Any other comes from a typed board or a link. */
export const SIZES = "2x2 2x3 3x2 2x4 4x2 3x3 2x5 5x2 2x6 6x2 3x4 4x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10".split(
  " ",
);

export function sizeOf(board: string): string {
  const grid = toGrid(board);
  return `${grid.length}x${grid[0]?.length}`;
}

export function shown(size: string): string {
  return size.replace("x", " × ");
}

export function sidesOf(size: string): number[] {
  return size.split("x").map(Number);
}

export function cellsOf(size: string): number {
  return sidesOf(size).reduce((cells, side) => cells * side);
}

/** Whether it has a table of every distance. */
export function isComplete(size: string): boolean {
  return cellsOf(size) <= 10;
}

/** Whether every distance is proved. Other puzzles have bounds. */
export function isExact({ start, metric }: { start: string; metric: Metric }): boolean {
  return metric === "single" ? cellsOf(sizeOf(start)) <= 16 : isComplete(sizeOf(start));
}
