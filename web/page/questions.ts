// Everything that needs a table. The page and its worker both answer from here.

import { type ApplyOptions, check, distance, nextMoves, scramble, solve } from "../package/index.js";
import { messageOf, type Puzzle, sizeOf } from "./puzzle.js";

/** On the small 4x4 tables, a farther board can take minutes to draw. */
const FARTHEST_SEARCHED = 60;

function farthest({ start, target, metric }: Puzzle): number {
  const size = sizeOf(start);
  if (size === "4x4") return FARTHEST_SEARCHED;
  const [board = start] = scramble({ size, target, metric, distance: "max" });
  return distance(board, target, { metric }) ?? 0;
}

const QUESTIONS = {
  distance: ({ start, target, metric }: Puzzle) => distance(start, target, { metric }),
  bestMoves: ({ start, target, metric }: Puzzle) => nextMoves(start, target, { metric }),
  solution: ({ start, target, metric }: Puzzle) => solve(start, target, { metric }),
  grade: ({ start, target, metric }: Puzzle, moves: string, notation: ApplyOptions["notation"]) =>
    check(start, target, { metric, moves, notation }),
  farthest,
  /** Another start for the puzzle, as near to `moves` away as there is one. */
  draw: (puzzle: Puzzle, moves: number, seed: number) => {
    const { start, target, metric } = puzzle;
    return scramble({
      size: sizeOf(start),
      target,
      metric,
      seed,
      distance: Math.min(moves, farthest(puzzle)),
    });
  },
};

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
