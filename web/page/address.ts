// Keeps the browser's history in step with the state, in both directions.

import type { Game, Panel } from "./game.js";
import { linkTo, readAddress } from "./link.js";
import { tryMoves } from "./moves.js";
import { newRound, type State } from "./state.js";

/** Safari throws after 100 writes in a short while. So past this many in that while, each waits, and only the last is made. */
const MOST_PROMPT_WRITES = 25;
const WHILE_MS = 30_000;
const WAIT_MS = 500;

/** What is kept beside the address, so that a reload keeps it and a link leaves it out. */
type Saved = Pick<State, "steps" | "moves">;

export function addressPanel(game: Game): Panel {
  /** What the present entry holds. It has no link while it is the address as someone else wrote it. */
  let entry: { link?: string; saved?: string } = {};
  let times: number[] = [];
  let timer: number | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const { puzzle, steps, moves, badLink } = game.state;
    const saved: Saved = { steps, moves };
    const next = { link: linkTo(puzzle), saved: JSON.stringify(saved) };
    // A damaged link stays in sight, so that it can be mended.
    if ((badLink && steps === "") || (next.link === entry.link && next.saved === entry.saved)) return;
    history[(entry.link ?? next.link) === next.link ? "replaceState" : "pushState"](saved, "", next.link);
    entry = next;
    times.push(performance.now());
  }

  addEventListener("popstate", () => {
    entry = {};
    game.update(addressed(game.state));
  });
  addEventListener("pagehide", write);

  return () => {
    times = times.filter((time) => time > performance.now() - WHILE_MS);
    if (times.length < MOST_PROMPT_WRITES) write();
    else timer ??= window.setTimeout(write, WAIT_MS);
  };
}

/** `state`, with the puzzle that the address names, if it names one. */
export function addressed(state: State): State {
  const [read, saved] = [readAddress(), history.state as Partial<Saved> | null];
  if (!read || "reason" in read) return { ...state, ...newRound(state.puzzle), badLink: read };
  const steps = saved?.steps && tryMoves(read.start, saved.steps) ? saved.steps : "";
  return { ...state, ...newRound(read, steps), moves: saved?.moves ?? state.moves, mistakes: {} };
}
