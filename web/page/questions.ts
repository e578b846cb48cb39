// Everything that needs a table. The page and its worker both answer from here.

import { check, distance, estimate, type Grade, nextMoves, scramble, solve } from "../package/index.js";
import { replay } from "../package/native.js";
import { messageOf, type Puzzle } from "./puzzle.js";
import { cellsOf, isComplete, sizeOf } from "./sizes.js";
import type { Directions } from "./state.js";

/** The greatest distance to draw at, where that needs no table to tell. A farther board can take minutes. */
export function farthestSearched({ start, metric }: Puzzle): number {
  const size = sizeOf(start);
  if (metric === "single") return size === "4x4" ? 60 : 40;
  return cellsOf(size) <= 16 ? 20 : cellsOf(size) <= 25 ? 16 : 10;
}

function farthest(puzzle: Puzzle): number {
  const [{ start, target, metric }, size] = [puzzle, sizeOf(puzzle.start)];
  if (!isComplete(size)) return farthestSearched(puzzle);
  const [board = start] = scramble({ size, target, metric, distance: "max" });
  return distance(board, target, { metric }) ?? 0;
}

const QUESTIONS = {
  solution: ({ start, target, metric }: Puzzle) => solve(start, target, { metric }),
  estimate: ({ start, target, metric }: Puzzle) => estimate(start, target, { metric }),
  bestMoves: ({ start, target, metric }: Puzzle) => nextMoves(start, target, { metric }),
  // An answer is graded in three steps, of which each may take far longer than the last. The first searches nothing.
  replay: (puzzle: Puzzle, moves: string, notation: Directions) =>
    replay({ ...puzzle, moves, notation, effort: "0" }) as Grade,
  reason: ({ start, target, metric }: Puzzle, moves: string, notation: Directions) => {
    const { verdict, reason } = check(start, target, { metric, moves, notation });
    return { verdict, reason };
  },
  mistake: ({ start, target, metric }: Puzzle, moves: string, notation: Directions) =>
    check(start, target, { metric, moves, notation }).mistake,
  farthest,
  /** Another start for the puzzle, `moves` away. Past the farthest it is that far, or on a large size shuffled. */
  draw: (puzzle: Puzzle, moves: number, seed: number) => {
    const [{ target, metric }, size, most] = [puzzle, sizeOf(puzzle.start), farthest(puzzle)];
    const distance = moves <= most ? moves : isComplete(size) ? most : undefined;
    return scramble({ size, target, metric, seed, distance });
  },
};

/** Builds whatever the puzzle's size needs. */
export function prepare({ start, metric }: Puzzle): void {
  distance(start, start, { metric });
}

export type Name = keyof typeof QUESTIONS;
export type Question<N extends Name = Name> = [N, ...Parameters<(typeof QUESTIONS)[N]>];
export type Value<N extends Name> = ReturnType<(typeof QUESTIONS)[N]>;

/** With neither a value nor an error, the answer is still awaited, or was given up. */
export interface Answer<T = unknown> {
  value?: T;
  error?: string;
}

export function answer([name, ...details]: Question): Answer {
  try {
    return { value: (QUESTIONS[name] as (...details: unknown[]) => unknown)(...details) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}
