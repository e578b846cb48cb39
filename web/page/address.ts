// Keeps the browser's history in step with the state, in both directions.
//
// An entry of the history has a puzzle's link and an id. The game is kept under that id in the tab's storage, where a write
// is immediate. Browsers limit how often the history may be written.

import type { Game, Panel } from "./game.js";
import { linkTo, readAddress } from "./link.js";
import { newRound, type State } from "./state.js";

/** What Back and Forward restore. */
const GAME = ["turns", "restarts", "plans", "route", "leftRoutes", "hasLeftRoute", "moves"] as const;
/** What only a reload does. */
const CONTROLS = [
  "showsMarks",
  "showsRoute",
  "notation",
  "drafts",
  "answer",
  "directions",
  "entry",
  "isEntering",
] as const;

/** No browser goes back farther, and storage has a limit. */
const MOST_GAMES = 100;

/** It has no link while the address is a damaged one. */
interface Visit {
  id?: string;
  link?: string | undefined;
}

const visit = (): Visit => (history.state as Visit | null) ?? {};

export function addressPanel(game: Game): Panel {
  function write(): void {
    const [{ puzzle, badLink }, last] = [game.state, visit()];
    // A damaged link stays in sight, so that it can be mended.
    const link = badLink && !game.canUndo ? undefined : linkTo(puzzle);
    if (last.id === undefined || last.link !== link) {
      const next: Visit = { id: `${Date.now()} ${Math.random()}`, link };
      history[last.link === undefined ? "replaceState" : "pushState"](next, "", link);
      const games = Object.keys(sessionStorage).filter((key) => /^tilebase \d/.test(key));
      for (const key of games.sort().slice(0, -MOST_GAMES)) sessionStorage.removeItem(key);
    }
    save(visit().id, GAME);
    save("controls", CONTROLS);
  }

  function save(key: string | undefined, names: readonly (keyof State)[]): void {
    const part = Object.fromEntries(names.map((name) => [name, game.state[name]]));
    sessionStorage.setItem(`tilebase ${key}`, JSON.stringify(part));
  }

  addEventListener("popstate", () => game.update({ ...addressed(game.state), isEntering: false }));
  return () => unlessRefused(write);
}

/** The state of a page that has just been loaded, or loaded again. */
export function restored(state: State): State {
  return { ...addressed(state), ...(visit().id && saved("controls")) };
}

/** `state`, with the puzzle that the address names, if it names one. */
function addressed(state: State): State {
  const read = readAddress();
  if (!read) return { ...state, ...newRound(state.puzzle) };
  if ("reason" in read)
    return { ...state, ...newRound({ ...state.puzzle, metric: read.metric }), badLink: read };
  return { ...state, ...newRound(read), ...saved(visit().id), mistakes: {} };
}

function saved(key: string | undefined): Partial<State> | undefined {
  return unlessRefused(() => JSON.parse(sessionStorage.getItem(`tilebase ${key}`) ?? "{}") as Partial<State>);
}

/** Storage may be forbidden or full. The page plays all the same, and the next change tries again. */
function unlessRefused<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}
