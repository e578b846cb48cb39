// The one state, and the ways to change it.

import type { Metric } from "../package/index.js";
import { after, isSolved, splitMoves } from "./moves.js";
import { Oracle } from "./oracle.js";
import { inMetric, type Puzzle } from "./puzzle.js";
import type { Answer } from "./questions.js";
import { isOnRoute, type Standing, standingAt, withFindings } from "./standing.js";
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

  /** Those played so far. */
  get steps(): string {
    return this.#state.turns.join("");
  }

  /** The puzzle as it stands now. */
  get position(): Puzzle {
    return after(this.#state.puzzle, this.steps);
  }

  get moves(): string[] {
    return splitMoves(this.#state.puzzle, this.steps);
  }

  /** The steps that are judged and undone together: the last turn, or the last push if that is one move. */
  get lastTurn(): string {
    return (this.#state.puzzle.metric === "multi" ? this.moves : this.#state.turns).at(-1) ?? "";
  }

  /** The moves of the route that are still to be played. */
  get ahead(): string[] {
    return splitMoves(this.position, this.#state.route?.steps.slice(this.steps.length) ?? "");
  }

  /** Whether the player has solved it, so that it takes no more moves. */
  get isOver(): boolean {
    return this.steps !== "" && isSolved(this.position);
  }

  get canUndo(): boolean {
    return this.steps !== "" || this.#state.restarts.length > 0;
  }

  standing(steps = this.steps): Answer<Standing> {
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

  /** The game goes on, but the other metric has other solutions. */
  changeMetric(metric: Metric): void {
    const { puzzle, turns, restarts, badLink } = this.#state;
    this.open(inMetric(puzzle, metric), { turns, restarts, badLink: badLink && { ...badLink, metric } });
  }

  play(steps: string, isPlaying = false): void {
    if (!this.isOver) this.#goTo([...this.#state.turns, steps], { isPlaying });
  }

  /** Takes back so many steps. */
  rewind(count: number, changes: Partial<State> = {}): void {
    const turns = [...this.#state.turns];
    for (let left = count, last; left > 0 && (last = turns.pop()); left -= last.length) {
      if (last.length > left) turns.push(last.slice(0, -left));
    }
    this.#goTo(turns, changes);
  }

  /** Takes back a turn, or else a Restart. */
  undo(): void {
    const { restarts } = this.#state;
    if (this.steps !== "") this.rewind(this.lastTurn.length);
    else this.#goTo(restarts.at(-1) ?? [], { restarts: restarts.slice(0, -1) });
  }

  restart(): void {
    this.#goTo([], { restarts: [...this.#state.restarts, this.#state.turns] });
  }

  #goTo(turns: string[], changes: Partial<State>): void {
    const { route, hasLeftRoute, gradesFrom, gradedAt } = this.#state;
    const follows = route !== undefined && isOnRoute(route, turns.join(""));
    this.update({
      turns,
      route: follows ? route : undefined,
      hasLeftRoute: route ? !follows : hasLeftRoute,
      gradedAt: gradesFrom === "start" ? gradedAt : undefined,
      isPlaying: false,
      ...changes,
    });
  }

  #draw(): void {
    this.oracle.round(() => {
      this.#state = withFindings(this.#state, this.oracle);
      this.panels.forEach((panel) => panel());
    });
  }
}
