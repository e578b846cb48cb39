// How far a board is from the target, and a way there.

import { after, splitMoves, wayBetween } from "./moves.js";
import type { Oracle } from "./oracle.js";
import type { Answer } from "./questions.js";
import { isExact, sizeOf } from "./sizes.js";
import type { Plan, State } from "./state.js";

/** Each is carried to every board that is shown, so only the first and the latest few are kept. */
const RECENT_PLANS = 6;

/** Where `least` equals `most`, that is the distance, and the solution is a shortest one. */
export interface Standing {
  least: number;
  most: number;
  solution: string;
}

/** That of the board after `steps`. It has no value until something is known, or if there is no solution. */
export function standingAt({ puzzle, plans }: State, oracle: Oracle, steps: string): Answer<Standing> {
  if (!isExact(sizeOf(puzzle.start))) {
    const value = carried(plans, steps);
    return value ? { value } : failureOf(oracle.ask("estimate", puzzle));
  }
  const position = after(puzzle, steps);
  const answer = oracle.ask("solution", position);
  const solution = answer.value;
  if (typeof solution !== "string") return failureOf(answer);
  const moves = splitMoves(position, solution);
  // Whoever follows it needs no new search.
  oracle.learn(moves.slice(1).join(""), "solution", after(position, moves[0] ?? ""));
  return { value: { least: moves.length, most: moves.length, solution } };
}

/** The plans, with what a search of the board as it stands may add. */
export function withNewPlan({ puzzle, plans, steps }: State, oracle: Oracle): Plan[] {
  // The first search is of the start, so that a quick player cannot outrun it.
  const at = plans.length > 0 ? steps : "";
  const known = carried(plans, at);
  const isSettled = known !== undefined && known.least === known.most;
  if (isExact(sizeOf(puzzle.start)) || isSettled || plans.some((plan) => plan.at === at)) return plans;
  const found = oracle.ask("estimate", after(puzzle, at)).value;
  const best = found && carried([...plans, { at, least: found.least, solution: found.moves }], at);
  if (!best) return plans;
  return [
    ...plans.slice(0, 1),
    ...plans.slice(1).slice(-RECENT_PLANS),
    { at, least: best.least, solution: best.solution },
  ];
}

/**
 * The best that `plans` give for the board after `steps`. A solution is only ever replaced by a shorter one, so hints
 * that follow it lead home.
 */
function carried(plans: Plan[], steps: string): Standing | undefined {
  const ways = plans.map(({ at, solution }) => wayBetween(steps, at + solution));
  const [solution] = ways.sort((one, other) => one.length - other.length);
  if (solution === undefined) return undefined;
  const leasts = plans.map(({ at, least }) => least - wayBetween(steps, at).length);
  return { least: Math.max(solution.length % 2, ...leasts), most: solution.length, solution };
}

function failureOf({ error }: Answer): Answer<never> {
  return error === undefined ? {} : { error };
}
