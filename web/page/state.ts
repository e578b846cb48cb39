// All that the page remembers. The address and every control are drawn from it.

import type { Notation } from "../package/index.js";
import type { Fields, Puzzle, Side } from "./puzzle.js";

export type Directions = "any" | "any-tile";

/** In place of a distance to draw at. */
export const SHUFFLED = 1000;

/** What a search has found, on a size that has only bounds. */
export interface Plan {
  /** The steps that lead to the board that it is for. */
  at: string;
  least: number;
  solution: string;
}

export interface BadLink {
  reason: string;
  typed: Fields;
  mistakes: Fields;
}

/** What lasts only as long as its puzzle. */
export interface Round {
  puzzle: Puzzle;
  /** Those played so far. */
  steps: string;
  /** The steps that each Restart has dropped, for Undo. */
  restarts: string[];
  plans: Plan[];
  /** How many steps were played before the player began to follow the solution. */
  routeStart: number;
  isPlaying: boolean;
  /** The board whose tiles are being swapped by hand, and the first of the two. */
  editing: { side: Side; picked?: number } | undefined;
  /** A draw under way. Its model is solved. */
  order: { model: Puzzle; moves: number; seed: number } | undefined;
  /** The steps to the board that the answer is graded from, once Grade has been pressed. */
  gradedAt: string | undefined;
  badLink: BadLink | undefined;
}

export interface State extends Round {
  showsMarks: boolean;
  showsRoute: boolean;
  notation: Notation;
  /** The distance to draw at. A small size may cut it short. */
  moves: number;
  /** What has been typed, and neither applied nor cleared. */
  drafts: Fields;
  mistakes: Fields;
  answer: string;
  directions: Directions;
  gradesFrom: "position" | "start";
  /** The solution that was last copied, and how it is to be read. */
  copied: { text: string; directions: Directions } | undefined;
  /** What a button has to say of its copy, until the next change. */
  receipt: { id: string; text: string } | undefined;
}

export function newRound(puzzle: Puzzle, steps = ""): Round {
  return {
    puzzle,
    steps,
    restarts: [],
    plans: [],
    routeStart: steps.length,
    isPlaying: false,
    editing: undefined,
    order: undefined,
    gradedAt: undefined,
    badLink: undefined,
  };
}

export function newState(puzzle: Puzzle, moves: number): State {
  return {
    ...newRound(puzzle),
    showsMarks: false,
    showsRoute: false,
    notation: "numbers",
    moves,
    drafts: {},
    mistakes: {},
    answer: "",
    directions: "any",
    gradesFrom: "position",
    copied: undefined,
    receipt: undefined,
  };
}
