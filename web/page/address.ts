// Keeps the browser's history in step with the state, in both directions.

import type { Game, Panel } from "./game.js";
import { linkTo, readAddress } from "./link.js";
import { inMetric } from "./puzzle.js";
import { newRound, type State } from "./state.js";

/** Safari throws after 100 writes in a short while. So past this many in that while, each waits, and only the last is made. */
const MOST_PROMPT_WRITES = 25;
const WHILE_MS = 30_000;
const WAIT_MS = 500;

/** What is kept beside the address, so that a reload keeps it and a link leaves it out. */
interface Saved {
  /** Back and Forward restore this too. */
  game: Pick<State, "turns" | "restarts" | "plans" | "route" | "hasLeftRoute" | "moves">;
  controls: Pick<
    State,
    "showsMarks" | "showsRoute" | "notation" | "drafts" | "answer" | "directions" | "gradesFrom"
  >;
}

function toSave(state: State): Saved {
  const { turns, restarts, plans, route, hasLeftRoute, moves } = state;
  const { showsMarks, showsRoute, notation, drafts, answer, directions, gradesFrom } = state;
  return {
    game: { turns, restarts, plans, route, hasLeftRoute, moves },
    controls: { showsMarks, showsRoute, notation, drafts, answer, directions, gradesFrom },
  };
}

const lastSaved = (): Partial<Saved> => (history.state as Partial<Saved> | null) ?? {};

export function addressPanel(game: Game): Panel {
  /** What the present entry holds. It has no link while it is the address as someone else wrote it. */
  let entry: { link?: string | undefined; saved?: string } = {};
  let times: number[] = [];
  let timer: number | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const [{ puzzle, badLink }, saved] = [game.state, toSave(game.state)];
    // A damaged link stays in sight, so that it can be mended.
    const link = badLink && !game.canUndo ? undefined : linkTo(puzzle);
    const next = { link, saved: JSON.stringify(saved) };
    if (next.link === entry.link && next.saved === entry.saved) return;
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

/** The state of a page that has just been loaded, or loaded again. */
export function restored(state: State): State {
  return { ...addressed(state), ...lastSaved().controls };
}

/** `state`, with the puzzle that the address names, if it names one. */
function addressed(state: State): State {
  const read = readAddress();
  if (!read) return { ...state, ...newRound(state.puzzle) };
  if ("reason" in read) return { ...state, ...newRound(inMetric(state.puzzle, read.metric)), badLink: read };
  return { ...state, ...newRound(read), ...lastSaved().game, mistakes: {} };
}
