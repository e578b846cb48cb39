// Moves, as the library judges them. The page holds them as steps: the blank's letters, such as "lul".

import { apply, type Notation, toGrid } from "../package/index.js";
import * as native from "../package/native.js";
import { gridOf, type Puzzle, written } from "./puzzle.js";

const TILES = new Intl.ListFormat("en-GB");

/** The puzzle that is left after `steps`. */
export function after(puzzle: Puzzle, steps: string): Puzzle {
  return { ...puzzle, start: apply(puzzle.start, steps) };
}

/** Each move that `steps` make in the puzzle's metric. */
export function splitMoves({ start, metric }: Puzzle, steps: string, notation: Notation = "blank"): string[] {
  return native.splitMoves({ start, metric, moves: steps, notation });
}

/** The tiles that one move slides, and which way, as in `["7 and 8", "left"]`. */
export function inWords(puzzle: Puzzle, move: string): [tiles: string, way: string] {
  const tiles = TILES.format(spell(puzzle, move, "numbers").split(" "));
  return [tiles, spell(puzzle, move.charAt(0), "tile-words").toLowerCase()];
}

export function spell({ start }: Puzzle, steps: string, notation: Notation): string {
  return native.spell({ start, moves: steps, notation });
}

/** From where the steps `behind` lead to where those `ahead` do. */
export const wayBetween = native.wayBetween;

export function isSolved(puzzle: Puzzle): boolean {
  return puzzle.start === written(gridOf(puzzle, "target"));
}

/** For each tile in line with the blank: the steps that slide it, with any between. */
export function pushes({ start }: Puzzle): Map<number, string> {
  const [cells, found] = [toGrid(start).flat(), new Map<number, string>()];
  for (const step of "dlru") {
    for (let steps = step, board; (board = tryMoves(start, steps)); steps += step) {
      found.set(cells[toGrid(board).flat().indexOf(0)] ?? 0, steps);
    }
  }
  return found;
}

/** The board that `steps` lead to, if they can be played. */
function tryMoves(start: string, steps: string): string | undefined {
  try {
    return apply(start, steps);
  } catch {
    return undefined;
  }
}
