// The one state, and the ways to change it.

import type { Metric } from "../package/index.js";
import { after, inWords, isSolved, splitMoves, wayBetween } from "./moves.js";
import { Oracle } from "./oracle.js";
import { isSame, type Puzzle } from "./puzzle.js";
import type { Answer } from "./questions.js";
import { isOnRoute, type Standing, standingAt, withFindings } from "./standing.js";
import { newRound, type State } from "./state.js";

/** Draws its part of the page from the state. Only its listeners change that. */
export type Panel = () => void;

/** Of the routes that have been left, the first is kept, and so many of the latest. */
const RECENT_ROUTES = 30;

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
    this.#state = { ...this.#state, receipt: undefined, news: "", ...changes };
    this.#draw();
  }

  /** Begins a puzzle. What has been typed stays, unless it is nothing. */
  open(puzzle: Puzzle, changes: Partial<State> = {}): void {
    const drafts = Object.fromEntries(Object.entries(this.#state.drafts).filter(([, text]) => text.trim()));
    this.update({ ...newRound(puzzle), drafts, mistakes: {}, ...changes });
  }

  /** The same, but the game goes on if it is the present puzzle. */
  choose(puzzle: Puzzle, changes: Partial<State> = {}): void {
    if (isSame(puzzle, this.#state.puzzle)) this.update({ badLink: undefined, mistakes: {}, ...changes });
    else this.open(puzzle, changes);
  }

  /** The game goes on, but the other metric has other solutions. */
  changeMetric(metric: Metric): void {
    const { puzzle, turns, restarts, badLink } = this.#state;
    this.open({ ...puzzle, metric }, { turns, restarts, badLink: badLink && { ...badLink, metric } });
  }

  play(steps: string, isPlaying = false): void {
    if (this.isOver) return;
    const news = `${inWords(this.position, steps).join(" slid ")}.`;
    this.#goTo([...this.#state.turns, steps], { isPlaying, news });
  }

  /** Takes back so many steps. */
  rewind(count: number, changes: Partial<State> = {}): void {
    const turns = [...this.#state.turns];
    for (let left = count, last; left > 0 && (last = turns.pop()); left -= last.length) {
      if (last.length > left) turns.push(last.slice(0, -left));
    }
    const back = wayBetween(this.steps, turns.join(""));
    const news =
      new Set(back).size === 1 ? `Undone: ${inWords(this.position, back).join(" slid back ")}.` : "Undone.";
    this.#goTo(turns, { news, ...changes });
  }

  /** Takes back a turn, or else a Restart. */
  undo(): void {
    const { restarts } = this.#state;
    if (this.steps !== "") this.rewind(this.lastTurn.length);
    else
      this.#goTo(restarts.at(-1) ?? [], { restarts: restarts.slice(0, -1), news: "The restart is undone." });
  }

  restart(): void {
    this.#goTo([], { restarts: [...this.#state.restarts, this.#state.turns], news: "Back at the start." });
  }

  #goTo(turns: string[], changes: Partial<State>): void {
    const { route, leftRoutes, hasLeftRoute } = this.#state;
    const known = route ? [...leftRoutes, route] : leftRoutes;
    const followed = [route, ...leftRoutes].find((route) => route && isOnRoute(route, turns.join("")));
    const left = known.filter((route) => route !== followed);
    this.update({
      turns,
      route: followed,
      leftRoutes: [...left.slice(0, 1), ...left.slice(1).slice(-RECENT_ROUTES)],
      hasLeftRoute: !followed && (route !== undefined || hasLeftRoute),
      isGraded: false,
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
