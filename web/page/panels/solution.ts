// A shortest solution: shown, stepped through, played and copied.

import type { Notation } from "../../package/index.js";
import { byId, element, onPress, sentence, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, spell, splitMoves } from "../moves.js";
import type { Puzzle } from "../puzzle.js";

const PACE_MS = 450;

/** A solution from where the player stood. It lasts as long as they keep to it. */
interface Route {
  puzzle: Puzzle;
  /** The steps that were played before it. */
  before: string;
  steps: string;
  /** The game's steps at its beginning, and after each of its moves. */
  stops: string[];
}

export function solutionPanel(game: Game): Panel {
  const notation = byId<HTMLSelectElement>("notation");
  let isShown = false;
  let route: Route | undefined;
  let timer: number | undefined;

  const previous = (): string | undefined => route?.stops.findLast((stop) => stop.length < game.steps.length);
  const next = (): string | undefined => route?.stops.find((stop) => stop.length > game.steps.length);

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function stepTo(stop: string | undefined): void {
    if (stop !== undefined) game.goTo(stop);
  }

  /** Finds the route if there is none, and else says why not. */
  function findRoute(): string {
    const { puzzle, position, steps: before, oracle } = game;
    const { value: steps, error } = oracle.ask("solution", position);
    if (steps === null) return "There is no solution.";
    if (steps === "") return "The board is solved.";
    if (steps === undefined) return error ? sentence(error) : "No solution has been found yet.";
    const moves = splitMoves(position, steps);
    const stops = Array.from(
      { length: moves.length + 1 },
      (_, done) => before + moves.slice(0, done).join(""),
    );
    stops.forEach((stop, done) => oracle.learn(moves.length - done, "distance", after(puzzle, stop)));
    route = { puzzle, before, steps, stops };
    return "";
  }

  async function copy({ puzzle, before, steps }: Route): Promise<void> {
    const text = spell(after(puzzle, before), steps, notation.value as Notation);
    try {
      await navigator.clipboard.writeText(text);
      setText(byId("copied"), "Copied.");
    } catch {
      setText(byId("copied"), `This browser does not let the page copy. The solution is: ${text}`);
    }
  }

  onPress(byId("reveal"), () => {
    isShown = !isShown;
    game.draw();
  });
  for (const [id, stop] of Object.entries({ previous, next })) {
    onPress(byId(id), () => {
      pause();
      stepTo(stop());
    });
  }
  onPress(byId("autoplay"), () => {
    if (timer === undefined) {
      timer = window.setInterval(() => stepTo(next()), PACE_MS);
      stepTo(next() ?? route?.before);
    } else {
      pause();
      game.draw();
    }
  });
  onPress(byId("copy"), () => void (route && copy(route)));
  notation.addEventListener("change", () => game.draw());

  return () => {
    const isKeptTo = ({ puzzle, before, steps }: Route): boolean =>
      puzzle === game.puzzle && game.steps.startsWith(before) && (before + steps).startsWith(game.steps);
    if (!isShown || !route || !isKeptTo(route)) route = undefined;
    if (next() === undefined || game.editing) pause();
    setText(byId("no-route"), isShown && !route ? findRoute() : "");

    byId("reveal").ariaExpanded = String(isShown);
    setText(byId("reveal"), isShown ? "Hide" : "Show");
    byId("route").hidden = !isShown;
    byId("route-hint").hidden = isShown;
    setText(byId("autoplay"), timer === undefined ? "Play" : "Pause");
    setText(byId("copied"), "");
    setEnabled(byId("previous"), previous() !== undefined);
    setEnabled(byId("next"), next() !== undefined);
    for (const id of ["autoplay", "copy"]) setEnabled(byId(id), route !== undefined);

    const moves = route
      ? splitMoves(after(route.puzzle, route.before), route.steps, notation.value as Notation)
      : [];
    const done = route?.stops.findLastIndex((stop) => stop.length <= game.steps.length) ?? 0;
    const item = (move: string, index: number): HTMLElement => {
      const node = element("li", move);
      node.classList.toggle("done", index < done);
      node.ariaCurrent = index === done ? "step" : null;
      return node;
    };
    byId("route-moves").replaceChildren(...moves.map(item));
  };
}
