// How far a board is from the target, and a way there.

import { estimate, isSolvable } from "../package/index.js";
import { after, isSolved, splitMoves, wayBetween } from "./moves.js";
import type { Oracle } from "./oracle.js";
import type { Answer } from "./questions.js";
import { isComplete, isExact, sizeOf } from "./sizes.js";
import type { Plan, Route, State } from "./state.js";

/** Each is carried to every board that is shown, so only the first and the latest few are kept. */
const RECENT_PLANS = 6;

/** Where `least` equals `most`, that is the distance, and the solution is a shortest one. */
export interface Standing {
  least: number;
  most: number;
  solution: string;
}

/** That of the board after `steps`. It has no value until something is known, or if there is no solution. */
export function standingAt(state: State, oracle: Oracle, steps: string): Answer<Standing> {
  const { puzzle, route, turns } = state;
  const [position, size] = [after(puzzle, steps), sizeOf(puzzle.start)];
  if (isSolved(position)) return { value: { least: 0, most: 0, solution: "" } };
  if (!isExact(puzzle)) {
    const value = carried(state, steps);
    return value ? { value } : failureOf(oracle.ask("estimate", puzzle));
  }
  // No search begins while a route is followed. A complete table needs none.
  const isSpared = route !== undefined && route.steps !== turns.join("") && !isComplete(size);
  const answer =
    isSpared && isOnRoute(route, steps)
      ? { value: route.steps.slice(steps.length) }
      : oracle[isSpared ? "recall" : "ask"]("solution", position);
  const solution = answer.value;
  if (typeof solution !== "string") return failureOf(answer);
  const moves = splitMoves(position, solution);
  // Whoever makes its first move, or has come here along a route, needs no new search.
  oracle.learn(solution, "solution", position);
  oracle.learn(moves.slice(1).join(""), "solution", after(position, moves[0] ?? ""));
  return { value: { least: moves.length, most: moves.length, solution } };
}

export function isOnRoute(route: Route, steps: string): boolean {
  return steps.length >= route.from && route.steps.startsWith(steps);
}

/** The state with what the searches have found: more plans, and a route if one is to be shown. */
export function withFindings(state: State, oracle: Oracle): State {
  const { puzzle, route, turns, showsRoute, showsMarks } = state;
  if (route || !isSolvable(puzzle.start, puzzle.target)) return state;
  const [steps, exact] = [turns.join(""), isExact(puzzle)];
  const planned = exact ? state : withPlans(state, oracle);
  const isWanted = showsRoute || (showsMarks && !exact);
  // A route that a search is about to beat is not worth following.
  const isFinal = exact || isSettled(planned, steps) || oracle.isGivenUp("estimate", after(puzzle, steps));
  const solution = isWanted && isFinal && standingAt(planned, oracle, steps).value?.solution;
  return solution ? { ...planned, route: { from: steps.length, steps: steps + solution } } : planned;
}

function withPlans(state: State, oracle: Oracle): State {
  const { puzzle, plans, turns } = state;
  // The first search is of the start, so that a quick player cannot outrun it.
  const at = plans.length > 0 ? turns.join("") : "";
  const found = isSettled(state, at) ? undefined : oracle.ask("estimate", after(puzzle, at)).value;
  const best =
    found && carried({ puzzle, plans: [...plans, { at, least: found.least, solution: found.moves }] }, at);
  if (!best) return state;
  const plan: Plan = { at, least: best.least, solution: best.solution };
  const kept = [...plans.slice(0, 1), ...plans.slice(1).slice(-RECENT_PLANS)];
  return withPlans({ ...state, plans: [...kept, plan] }, oracle);
}

/** Whether a search of the board after `steps` would add nothing. */
function isSettled(state: State, steps: string): boolean {
  const known = carried(state, steps);
  return known !== undefined && (known.least === known.most || state.plans.some(({ at }) => at === steps));
}

/** The best that `plans` give for the board after `steps`. A solution is only ever replaced by a shorter one. */
function carried({ puzzle, plans }: Pick<State, "puzzle" | "plans">, steps: string): Standing | undefined {
  const position = after(puzzle, steps);
  const count = (way: string): number => splitMoves(position, way).length;
  const ways = plans.map(({ at, solution }) => wayBetween(steps, at + solution));
  const [best] = ways
    .map((solution) => ({ solution, most: count(solution) }))
    .sort((one, other) => one.most - other.most);
  if (!best) return undefined;
  const leasts = plans.map(({ at, least }) => least - count(wayBetween(steps, at)));
  const unsearched =
    estimate(position.start, puzzle.target, { metric: puzzle.metric, effort: 0 })?.least ?? 0;
  return { least: Math.max(unsearched, ...leasts), ...best };
}

function failureOf({ error }: Answer): Answer<never> {
  return error === undefined ? {} : { error };
}
