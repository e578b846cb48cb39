// The route as a list: shown, and copied.

import { isSolvable, type Notation } from "../../package/index.js";
import { byId, copy, element, onChoose, onPress, setEnabled, setText, showBoard } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, spell, splitMoves } from "../moves.js";
import type { Puzzle } from "../puzzle.js";
import type { Directions, Route } from "../state.js";

/** A large board has a thousand moves, so only those about the present one are listed. */
const MOST_LISTED = 120;
const LISTED_BEHIND = 40;

/** Choosing a notation chooses how the grader reads directions, so that it can read what is shown. */
const DIRECTIONS: Partial<Record<Notation, Directions>> = {
  blank: "any",
  words: "any",
  tile: "any-tile",
  "tile-words": "any-tile",
};

export function solutionPanel(game: Game): Panel {
  const notations = byId<HTMLSelectElement>("notation");

  /** The board after so many of the route's steps, and the rest of them. */
  function rest({ steps }: Route, played: number): [Puzzle, string] {
    return [after(game.state.puzzle, steps.slice(0, played)), steps.slice(played)];
  }

  /** Copies what is left of it, or at its end all of it. */
  async function copyRoute(route: Route): Promise<void> {
    const from = game.isOver ? route.from : game.steps.length;
    const before = splitMoves(game.state.puzzle, route.steps.slice(0, from)).length;
    const part = from === route.from ? "the whole solution" : "the rest of the solution";
    const what = `${part}, from ${before === 0 ? "the start" : `the board after move ${before}`}`;
    const text = await copy(spell(...rest(route, from), game.state.notation), what);
    game.update({ receipt: { id: "route", text } });
  }

  function list(route: Route): HTMLElement[] {
    const { notation } = game.state;
    const moves = splitMoves(...rest(route, route.from), notation);
    const done = moves.length - game.ahead.length;
    const first = Math.max(0, Math.min(done - LISTED_BEHIND, moves.length - MOST_LISTED));
    const items = moves.slice(first, first + MOST_LISTED).map((move, index) => {
      // With only a space between, tiles 5 and 1 would read as 51.
      const item = element("li", notation === "numbers" ? move.replaceAll(" ", "+") : move);
      item.classList.toggle("done", first + index < done);
      item.ariaCurrent = first + index === done ? "step" : null;
      return item;
    });
    const more = moves.length - first - items.length;
    return more > 0 ? [...items, element("li", `and ${more} more`)] : items;
  }

  onPress(byId("reveal"), () => {
    const showsRoute = !game.state.showsRoute;
    if (showsRoute) game.oracle.retry("board");
    game.update({ showsRoute, isPlaying: false });
    if (showsRoute) showBoard();
  });
  onPress(byId("copy"), () => void (game.state.route && copyRoute(game.state.route)));
  onChoose(notations, (value) => {
    const [notation, { directions, isGraded }] = [value as Notation, game.state];
    const chosen = DIRECTIONS[notation] ?? directions;
    game.update({ notation, directions: chosen, isGraded: isGraded && chosen === directions });
  });

  return () => {
    const { puzzle, route, showsRoute, notation, receipt } = game.state;
    const { value: now } = isSolvable(puzzle.start, puzzle.target)
      ? game.standing(game.steps.slice(0, route?.from))
      : {};
    setText(byId("solution-title"), now && now.least < now.most ? "A short solution" : "Shortest solution");
    byId("route-moves").replaceChildren(...(showsRoute && route ? list(route) : []));
    byId("reveal").ariaExpanded = String(showsRoute);
    setText(byId("reveal"), showsRoute ? "Hide" : "Show");
    byId("route").hidden = !showsRoute;
    notations.value = notation;
    setText(byId("copied"), receipt?.id === "route" ? receipt.text : "");
    setEnabled(byId("copy"), route !== undefined);
  };
}
