// The one state, and the ways to change it.

import { after, isSolved, splitMoves } from "./moves.js";
import { Oracle } from "./oracle.js";
import type { Puzzle } from "./puzzle.js";
import type { Answer } from "./questions.js";
import { type Standing, standingAt, withNewPlan } from "./standing.js";
import { newRound, type State } from "./state.js";

/** Draws its part of the page from the state. Only its listeners change that. */
export type Panel = () => void;

export class Game {
  readonly oracle = new Oracle(() => this.#draw());
  /** In the order in which their questions are answered. */
  panels: Panel[] = [];
  #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  /** The puzzle as it stands now. */
  get position(): Puzzle {
    return after(this.#state.puzzle, this.#state.steps);
  }

  get moves(): string[] {
    return splitMoves(this.#state.puzzle, this.#state.steps);
  }

  /** Whether the player has solved it, so that it takes no more moves. */
  get isOver(): boolean {
    return this.#state.steps !== "" && isSolved(this.position);
  }

  get canUndo(): boolean {
    return this.#state.steps !== "" || this.#state.restarts.length > 0;
  }

  standing(steps = this.#state.steps): Answer<Standing> {
    return standingAt(this.#state, this.oracle, steps);
  }

  update(changes: Partial<State>): void {
    this.#state = { ...this.#state, receipt: undefined, ...changes };
    this.#draw();
  }

  /** Begins a puzzle. What has been typed stays, unless it is nothing. */
  open(puzzle: Puzzle, changes: Partial<State> = {}): void {
    const drafts = Object.fromEntries(Object.entries(this.#state.drafts).filter(([, text]) => text.trim()));
    this.update({ ...newRound(puzzle), drafts, mistakes: {}, ...changes });
  }

  play(more: string, isPlaying = false): void {
    if (this.isOver) return;
    const steps = this.#state.steps + more;
    const follows = this.standing().value?.solution.startsWith(more);
    this.update({ steps, routeStart: follows ? this.#state.routeStart : steps.length, isPlaying });
  }

  /** Goes back to where some of the steps had been played. */
  rewind(steps: string, changes: Partial<State> = {}): void {
    const routeStart = Math.min(this.#state.routeStart, steps.length);
    this.update({ steps, routeStart, isPlaying: false, ...changes });
  }

  /** Takes back a move, or else a Restart. */
  undo(): void {
    const { steps, restarts } = this.#state;
    const dropped = steps === "" ? restarts.at(-1) : undefined;
    if (dropped === undefined) this.rewind(this.moves.slice(0, -1).join(""));
    else this.rewind(dropped, { restarts: restarts.slice(0, -1), routeStart: dropped.length });
  }

  restart(): void {
    this.rewind("", { restarts: [...this.#state.restarts, this.#state.steps] });
  }

  #draw(): void {
    this.oracle.round(() => {
      this.#state = { ...this.#state, plans: withNewPlan(this.#state, this.oracle) };
      this.panels.forEach((panel) => panel());
    });
  }
}
