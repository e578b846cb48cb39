// All that the page remembers. The address and every control are drawn from it.

import type { Metric, Notation } from "../package/index.js";
import type { Entry } from "./entry.js";
import type { Fields, Puzzle } from "./puzzle.js";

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
  /** Those that have been left, the oldest first. Undo may lead back to one. */
  leftRoutes: Route[];
  /** Whether the player has left a route, and not yet taken a step along another. */
  hasLeftRoute: boolean;
  isPlaying: boolean;
  /** The text that it was pasted as, which stays in its field. */
  pasted: Fields;
  /** A draw under way. Its model is solved. */
  order: { model: Puzzle; moves: number; seed: number; leavesForm: boolean } | undefined;
  /** Whether Grade has been pressed for the answer and the board as they are. */
  isGraded: boolean;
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
  /** A puzzle that is being entered by tapping, once it has a size. It is kept while its form is closed. */
  entry: Entry | undefined;
  isEntering: boolean;
  /** What a screen reader is told of a move, until the next change. */
  news: string;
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
    leftRoutes: [],
    hasLeftRoute: false,
    isPlaying: false,
    pasted: {},
    order: undefined,
    isGraded: false,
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
    entry: undefined,
    isEntering: false,
    news: "",
    receipt: undefined,
  };
}
