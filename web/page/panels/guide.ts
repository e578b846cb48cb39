// Below the board: the route's next move in words, and the buttons that follow it.

import { isSolvable } from "../../package/index.js";
import { byId, onPress, sentence, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, inWords, isSolved, splitMoves } from "../moves.js";

const PACE_MS = 450;

export function guidePanel(game: Game): Panel {
  let timer: number | undefined;

  /** The moves of the route that have been played. */
  function behind(): string[] {
    const [{ puzzle, route }, { steps }] = [game.state, game];
    return route ? splitMoves(after(puzzle, steps.slice(0, route.from)), steps.slice(route.from)) : [];
  }

  /** Playback ends with the last move. */
  function step(isPlaying: boolean): void {
    const [next, later] = game.ahead;
    if (next) game.play(next, isPlaying && later !== undefined);
  }

  function advice(): string {
    const {
      position,
      ahead: [next],
    } = game;
    if (isSolved(position)) return "The board is solved.";
    if (next) return `Slide ${inWords(position, next).join(" ")}`;
    return game.oracle.stateOf("board") === "working"
      ? "Searching…"
      : sentence(game.standing().error ?? "no solution yet");
  }

  onPress(byId("previous"), () => game.rewind(behind().at(-1)?.length ?? 0));
  onPress(byId("next"), () => step(false));
  onPress(byId("autoplay"), () => {
    if (game.state.isPlaying) game.update({ isPlaying: false });
    else if (game.ahead.length > 0) step(true);
    else game.rewind(behind().join("").length, { isPlaying: true });
  });

  return () => {
    const { showsRoute, isPlaying, hasLeftRoute, puzzle, route } = game.state;
    if (isPlaying) timer ??= window.setInterval(() => step(true), PACE_MS);
    else timer = void clearInterval(timer);

    const isShown = showsRoute && isSolvable(puzzle.start, puzzle.target);
    byId("guide").hidden = !isShown;
    setText(byId("next-move"), isShown ? advice() : "");
    setText(
      byId("left-route"),
      hasLeftRoute && !game.isOver ? "You left the old solution: Undo, or go on." : "",
    );
    setText(byId("autoplay"), isPlaying ? "Pause" : "Play");
    setEnabled(byId("previous"), behind().length > 0);
    setEnabled(byId("autoplay"), route !== undefined);
    setEnabled(byId("next"), game.ahead.length > 0);
  };
}
