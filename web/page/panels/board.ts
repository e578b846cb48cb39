// The board, and playing on it.

import { byId, onPress, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { type Direction, onGestures } from "../gestures.js";
import { pushes } from "../moves.js";
import { gridOf } from "../puzzle.js";
import { isExact } from "../sizes.js";
import { describe, placeTiles, type Tile } from "../tiles.js";

/** A target with a longer side takes room that the board and its controls need. */
const LONGEST_SMALL_SIDE = 5;

export function boardPanel(game: Game): Panel {
  const board = byId("board");
  const marks = byId<HTMLInputElement>("marks");
  let tiles: Tile[] = [];

  /** The steps of each single move, by the tile that is pressed for it. */
  function moves(): Map<number, string> {
    const isOneMove = ([, steps]: [number, string]): boolean =>
      steps.length === 1 || game.state.puzzle.metric === "multi";
    return new Map(game.isOver ? [] : [...pushes(game.position)].filter(isOneMove));
  }

  function tap(tile: number): void {
    const steps = moves().get(tile);
    if (steps) game.play(steps);
  }

  function swipe(tile: number, { step }: Direction): void {
    const steps = pushes(game.position).get(tile);
    if (steps?.startsWith(step)) game.play(steps);
  }

  function arrow({ step }: Direction): void {
    if ([...moves().values()].includes(step)) game.play(step);
  }

  function undo(): void {
    if (game.canUndo) game.undo();
  }

  /** The moves to mark, and what a screen reader is told of each. */
  function hints(): [moves: string[], label: string] {
    const [{ showsRoute, showsMarks }, { position }] = [game.state, game];
    if (showsRoute || (showsMarks && !isExact(position)))
      return [game.ahead.slice(0, 1), ", the next move of a solution"];
    return [(showsMarks && game.oracle.ask("bestMoves", position).value) || [], ", a best move"];
  }

  onGestures(board, () => tiles, { tap, swipe, arrow, undo });
  onPress(byId("undo"), undo);
  onPress(byId("restart"), () => game.restart());
  marks.addEventListener("change", () => game.update({ showsMarks: marks.checked }));

  return () => {
    const [{ showsMarks, news }, { position }, legal] = [game.state, game, moves()];
    const grid = gridOf(position, "start");
    const target = gridOf(position, "target");
    const [hinted, hintLabel] = legal.size > 0 ? hints() : [[] as string[], ""];

    tiles = placeTiles(board, grid, "button");
    board.ariaLabel = `Board: ${describe(grid)}`;
    setText(byId("news"), news);
    for (const { node, number, row, col } of tiles) {
      const move = legal.get(number);
      const bestStep = move && hinted.includes(move) ? move.charAt(0) : "";
      const name = number === 0 ? "Blank" : `Tile ${number}`;
      node.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}${bestStep && hintLabel}`;
      node.dataset.best = bestStep;
      node.classList.toggle("home", target[row]?.[col] === number);
      node.tabIndex = move ? 0 : -1;
      setEnabled(node, Boolean(move));
    }

    placeTiles(byId("goal"), target, "span");
    byId("goal").ariaLabel = `Target: ${describe(target)}`;
    byId("play").classList.toggle(
      "large",
      Math.max(target.length, target[0]?.length ?? 0) > LONGEST_SMALL_SIDE,
    );
    setText(byId("marks-label"), isExact(position) ? "Mark best moves" : "Mark a way home");
    marks.checked = showsMarks;
    byId("marks-switch").hidden = game.isOver;
    setEnabled(byId("undo"), game.canUndo);
    setEnabled(byId("restart"), game.steps !== "");
  };
}
