// Moves, as the library judges them. The page holds them as steps: the blank's letters, such as "lul".

import { apply, type Notation, toGrid } from "../package/index.js";
import * as native from "../package/native.js";
import type { Puzzle } from "./puzzle.js";

/** The puzzle that is left after `steps`. */
export function after(puzzle: Puzzle, steps: string): Puzzle {
  return { ...puzzle, start: apply(puzzle.start, steps) };
}

/** Each move that `steps` make in the puzzle's metric. */
export function splitMoves({ start, metric }: Puzzle, steps: string, notation: Notation = "blank"): string[] {
  return native.splitMoves({ start, metric, moves: steps, notation });
}

export function spell({ start }: Puzzle, steps: string, notation: Notation): string {
  return native.spell({ start, moves: steps, notation });
}

/** The steps of each legal move, by the tile that is pushed for it. */
export function legalMoves(puzzle: Puzzle): Map<number, string> {
  const cells = toGrid(puzzle.start).flat();
  const moves = new Map<number, string>();
  for (const step of "dlru") {
    for (let steps = step; isOneMove(puzzle, steps); steps += step) {
      const gap = toGrid(apply(puzzle.start, steps)).flat().indexOf(0);
      moves.set(cells[gap] ?? 0, steps);
    }
  }
  return moves;
}

function isOneMove(puzzle: Puzzle, steps: string): boolean {
  try {
    return splitMoves(puzzle, steps).length === 1;
  } catch {
    return false;
  }
}
