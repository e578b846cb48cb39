// A puzzle as the page holds it, and how one is read from what people type.

import { apply, isSolvable, type Metric, toGrid } from "../package/index.js";
import { readPasted } from "../package/native.js";
import { MOST_SIDE, sidesOf, sizeOf } from "./sizes.js";

export interface Puzzle {
  /** As the library writes it, so that equal boards are equal strings. */
  start: string;
  /** The same, or a name, which then follows the start to any size. */
  target: string;
  metric: Metric;
}

export type Side = "start" | "target";

/** For each field: its text, or what is wrong with it. */
export type Fields = Partial<Record<Side, string>>;

export const SIDES: Side[] = ["start", "target"];
export const NAMED_TARGETS = ["standard", "blank-first", "snail"];

export function gridOf(puzzle: Puzzle, side: Side): number[][] {
  return toGrid(puzzle[side], { size: sizeOf(puzzle.start) });
}

export function isSame(one: Puzzle, other: Puzzle): boolean {
  return one.start === other.start && one.target === other.target && one.metric === other.metric;
}

/** A solved puzzle of `size`, with as much of the present `puzzle` as fits. */
export function modelOf({ start, target: present, metric }: Puzzle, size: string): Puzzle {
  const target = size === sizeOf(start) || NAMED_TARGETS.includes(present) ? present : "standard";
  return { start: written(toGrid(target, { size })), target, metric };
}

/**
 * The puzzle in two fields, or their mistakes. A start that fits the `size` has it. The first field may hold both
 * boards, unless the other `isChosen` too.
 */
export function readPuzzle(
  typed: Record<Side, string>,
  { size, metric }: { size: string | undefined; metric: Metric },
  isChosen: boolean,
): Puzzle | Fields {
  let side: Side = "start";
  try {
    const [start = "", paired] = readPasted({ text: typed.start, size });
    if (Math.max(...sidesOf(sizeOf(start))) > MOST_SIDE) {
      return { start: `this is ${sizeOf(start)}, but the page plays up to ${MOST_SIDE}x${MOST_SIDE}` };
    }
    side = "target";
    if (paired && isChosen)
      return { target: "the start has a target after it: remove that, or empty this field" };
    const target = paired ?? readTarget(typed.target, sizeOf(start));
    // This throws if the sizes differ.
    isSolvable(start, target);
    return { start, target, metric };
  } catch (error) {
    return { [side]: messageOf(error) };
  }
}

function readTarget(text: string, size: string): string {
  const name = text.trim().toLowerCase() || "standard";
  if (NAMED_TARGETS.includes(name)) return name;
  if (!/\d/.test(text)) throw new Error(`give a board, or one of ${NAMED_TARGETS.join(", ")}`);
  const boards = readPasted({ text, size });
  if (boards.length > 1) throw new Error("there are two boards here: give a pair as the start");
  return boards.join();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function written(grid: number[][]): string {
  return apply(grid, "");
}
