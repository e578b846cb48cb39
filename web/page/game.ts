// The state that the panels share, and the ways to change it.

import { addressOf } from "./address.js";
import { after, splitMoves } from "./moves.js";
import { Oracle } from "./oracle.js";
import type { Puzzle, Side } from "./puzzle.js";

/** Draws its part of the page from the game. Only a panel's own listeners change the game. */
export type Panel = () => void;

export class Game {
  readonly oracle = new Oracle(() => this.draw());
  /** In the order in which their questions are answered. */
  panels: Panel[] = [];
  puzzle: Puzzle;
  /** Those played so far. */
  steps = "";
  /** The board whose tiles are being swapped by hand. */
  editing: Side | undefined;

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
  }

  /** The puzzle as it stands now. */
  get position(): Puzzle {
    return after(this.puzzle, this.steps);
  }

  get moves(): string[] {
    return splitMoves(this.puzzle, this.steps);
  }

  /** Begins a puzzle, as a new entry in the browser's history. */
  open(puzzle: Puzzle, editing?: Side): void {
    if (addressOf(puzzle) !== location.hash) history.pushState(null, "", addressOf(puzzle));
    this.resume(puzzle, "", editing);
  }

  resume(puzzle: Puzzle, steps: string, editing?: Side): void {
    this.puzzle = puzzle;
    this.goTo(steps, editing);
  }

  /** The steps are kept beside the address, so a reload keeps them and a link leaves them out. */
  goTo(steps: string, editing?: Side): void {
    this.steps = steps;
    this.editing = editing;
    this.draw();
    history.replaceState(steps, "", addressOf(this.puzzle));
  }

  edit(side: Side | undefined): void {
    this.editing = side;
    this.draw();
  }

  draw(): void {
    this.oracle.round(() => this.panels.forEach((panel) => panel()));
  }
}
