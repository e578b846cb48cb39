// A solution: shown, stepped through, played and copied.

import { isSolvable, type Notation } from "../../package/index.js";
import { byId, copy, element, onChoose, onPress, sentence, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, spell, splitMoves } from "../moves.js";

const PACE_MS = 450;
/** A large board has a thousand moves, so only those about the present one are listed. */
const MOST_LISTED = 120;
const LISTED_BEHIND = 40;

export function solutionPanel(game: Game): Panel {
  const notations = byId<HTMLSelectElement>("notation");
  let timer: number | undefined;

  const ahead = (): string => game.standing().value?.solution ?? "";
  /** The moves of the solution that have been played. */
  function behind(): string[] {
    const { puzzle, steps, routeStart } = game.state;
    return splitMoves(after(puzzle, steps.slice(0, routeStart)), steps.slice(routeStart));
  }

  /** Playback ends with the last move. */
  function step(isPlaying: boolean): void {
    const moves = splitMoves(game.position, ahead());
    if (moves[0]) game.play(moves[0], isPlaying && moves.length > 1);
  }

  async function copyAhead(): Promise<void> {
    const { notation } = game.state;
    const text = spell(game.position, ahead(), notation);
    const directions = notation.startsWith("tile") ? "any-tile" : "any";
    const copied = notation === "numbers" ? undefined : ({ text, directions } as const);
    game.update({ receipt: { id: "route", text: await copy(text) }, copied });
  }

  onPress(byId("reveal"), () => {
    const { showsRoute, steps } = game.state;
    if (!showsRoute) game.oracle.retry();
    game.update({ showsRoute: !showsRoute, routeStart: steps.length, isPlaying: false });
  });
  onPress(byId("previous"), () => game.rewind(game.state.steps.slice(0, -(behind().at(-1)?.length ?? 0))));
  onPress(byId("next"), () => step(false));
  onPress(byId("autoplay"), () => {
    const { isPlaying, steps, routeStart } = game.state;
    if (isPlaying) game.update({ isPlaying: false });
    else if (ahead()) step(true);
    else game.rewind(steps.slice(0, routeStart), { isPlaying: true });
  });
  onPress(byId("copy"), () => void copyAhead());
  onChoose(notations, (notation) => game.update({ notation: notation as Notation }));

  function list(): HTMLElement[] {
    const [{ puzzle, steps, routeStart, notation }, done] = [game.state, behind().length];
    const moves = splitMoves(
      after(puzzle, steps.slice(0, routeStart)),
      steps.slice(routeStart) + ahead(),
      notation,
    );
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

  return () => {
    const { puzzle, showsRoute, isPlaying, notation, receipt, editing } = game.state;
    if (isPlaying) timer ??= window.setInterval(() => step(true), PACE_MS);
    else timer = void clearInterval(timer);

    const isOpen = isSolvable(puzzle.start, puzzle.target);
    const { value: now, error } = isOpen ? game.standing() : {};
    const absence = !isOpen ? "There is no solution." : sentence(error ?? "no solution has been found yet");
    setText(byId("no-route"), !now ? absence : now.most === 0 ? "The board is solved." : "");
    setText(byId("solution-title"), now && now.least < now.most ? "A short solution" : "Shortest solution");
    byId("route-moves").replaceChildren(...(showsRoute && now ? list() : []));

    byId("reveal").ariaExpanded = String(showsRoute);
    setText(byId("reveal"), showsRoute ? "Hide" : "Show");
    byId("route").hidden = !showsRoute;
    notations.value = notation;
    setText(byId("autoplay"), isPlaying ? "Pause" : "Play");
    setText(byId("copied"), receipt?.id === "route" ? receipt.text : "");
    const [hasBehind, hasAhead] = [!editing && behind().length > 0, !editing && Boolean(now?.solution)];
    setEnabled(byId("previous"), hasBehind);
    setEnabled(byId("autoplay"), hasBehind || hasAhead);
    for (const id of ["next", "copy"]) setEnabled(byId(id), hasAhead);
  };
}
