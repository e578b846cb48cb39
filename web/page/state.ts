// All that the page remembers. The address and every control are drawn from it.

import type { Metric, Notation } from "../package/index.js";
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

/** The solution that the player is following. Nothing replaces it until it is left. */
export interface Route {
  /** How many steps had been played where it begins. */
  from: number;
  /** Those, and then its own. */
  steps: string;
}

export interface BadLink {
  reason: string;
  metric: Metric;
  typed: Fields;
  mistakes: Fields;
}

/** What lasts only as long as its puzzle. */
export interface Round {
  puzzle: Puzzle;
  /** The steps of each tap, swipe or key so far. */
  turns: string[];
  /** The turns that each Restart has dropped, for Undo. */
  restarts: string[][];
  plans: Plan[];
  route: Route | undefined;
  /** Whether the player has left a route, and not yet taken a step along another. */
  hasLeftRoute: boolean;
  isPlaying: boolean;
  /** The board whose tiles are being swapped by hand, and the first of the two. */
  editing: { side: Side; picked?: number } | undefined;
  /** A draw under way. Its model is solved. */
  order: { model: Puzzle; moves: number; seed: number; leavesForm: boolean } | undefined;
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
  /** What a button has to say of its copy, until the next change. */
  receipt: { id: string; text: string } | undefined;
}

export function newRound(puzzle: Puzzle): Round {
  return {
    puzzle,
    turns: [],
    restarts: [],
    plans: [],
    route: undefined,
    hasLeftRoute: false,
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
    receipt: undefined,
  };
}
