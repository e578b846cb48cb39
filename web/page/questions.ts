// Everything that needs a table. The page and its worker both answer from here.

import { check, distance, estimate, nextMoves, scramble, solve } from "../package/index.js";
import { messageOf, type Puzzle } from "./puzzle.js";
import { isComplete, sizeOf } from "./sizes.js";
import type { Directions } from "./state.js";

/** A farther board can take minutes to draw: on 4x4, and on any other size that is searched. */
const FARTHEST_4X4 = 60;
const FARTHEST_SEARCHED = 40;

/** The greatest distance to draw at, where that needs no table to tell. */
export function farthestSearched(size: string): number {
  return size === "4x4" ? FARTHEST_4X4 : FARTHEST_SEARCHED;
}

function farthest({ start, target, metric }: Puzzle): number {
  const size = sizeOf(start);
  if (!isComplete(size)) return farthestSearched(size);
  const [board = start] = scramble({ size, target, metric, distance: "max" });
  return distance(board, target, { metric }) ?? 0;
}

const QUESTIONS = {
  solution: ({ start, target, metric }: Puzzle) => solve(start, target, { metric }),
  estimate: ({ start, target }: Puzzle) => estimate(start, target),
  bestMoves: ({ start, target, metric }: Puzzle) => nextMoves(start, target, { metric }),
  /** Only what the page shows, since reading any other figure would start a search. */
  grade: ({ start, target, metric }: Puzzle, moves: string, notation: Directions) => {
    const grade = check(start, target, { metric, moves, notation });
    // The reason of any other verdict names its mistake already.
    const wrongAt = grade.verdict === "unsolved" ? grade.mistake : null;
    return { verdict: grade.verdict, reason: grade.reason, solvesIfSwapped: grade.solvesIfSwapped, wrongAt };
  },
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
