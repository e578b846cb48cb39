// The board: playing on it, and swapping its tiles by hand.

import { byId, onPress, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { type Direction, onGestures } from "../gestures.js";
import { pushes } from "../moves.js";
import { gridOf, swapped } from "../puzzle.js";
import { isExact, sizeOf } from "../sizes.js";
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
    return new Map(game.isOver || game.state.editing ? [] : [...pushes(game.position)].filter(isOneMove));
  }

  function tap(tile: number): void {
    const [{ editing, puzzle }, steps] = [game.state, moves().get(tile)];
    if (steps) game.play(steps);
    if (!editing) return;
    const { side, picked } = editing;
    if (picked === undefined) game.update({ editing: { side, picked: tile } });
    else if (picked === tile) game.update({ editing: { side } });
    else game.open(swapped(puzzle, side, picked, tile), { editing: { side } });
  }

  function swipe(tile: number, { step }: Direction): void {
    const steps = pushes(game.position).get(tile);
    if (steps?.startsWith(step) && !game.state.editing) game.play(steps);
  }

  function arrow({ step, down, right }: Direction): void {
    if ([...moves().values()].includes(step)) game.play(step);
    if (!game.state.editing) return;
    const from = tiles.find(({ node }) => node === document.activeElement);
    const next = from && tiles.find(({ row, col }) => row === from.row + down && col === from.col + right);
    (next ?? from ?? tiles[0])?.node.focus();
  }

  function undo(): void {
    if (game.canUndo && !game.state.editing) game.undo();
  }

  function finishEditing(): void {
    game.update({ editing: undefined });
    board.focus();
  }

  /** The moves to mark, and what a screen reader is told of each. */
  function hints(): [moves: string[], label: string] {
    const [{ showsRoute, showsMarks }, { position }] = [game.state, game];
    if (showsRoute || (showsMarks && !isExact(sizeOf(position.start))))
      return [game.ahead.slice(0, 1), ", the next move of a solution"];
    return [(showsMarks && game.oracle.ask("bestMoves", position).value) || [], ", a best move"];
  }

  onGestures(board, () => tiles, { tap, swipe, arrow, undo });
  document.addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && game.state.editing && finishEditing(),
  );
  onPress(byId("undo"), undo);
  onPress(byId("restart"), () => game.restart());
  onPress(byId("done"), finishEditing);
  marks.addEventListener("change", () => game.update({ showsMarks: marks.checked }));

  return () => {
    const [{ editing, puzzle, showsMarks }, { position }, legal] = [game.state, game, moves()];
    const grid = editing ? gridOf(puzzle, editing.side) : gridOf(position, "start");
    const target = gridOf(position, "target");
    const [hinted, hintLabel] = legal.size > 0 ? hints() : [[] as string[], ""];

    tiles = placeTiles(board, grid, "button");
    board.ariaLabel = `Board: ${describe(grid)}`;
    board.classList.toggle("editing", Boolean(editing));
    for (const { node, number, row, col } of tiles) {
      const move = legal.get(number);
      const bestStep = move && hinted.includes(move) ? move.charAt(0) : "";
      const name = number === 0 ? "Blank" : `Tile ${number}`;
      node.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}${bestStep && hintLabel}`;
      node.ariaPressed = editing ? String(number === editing.picked) : null;
      node.dataset.best = bestStep;
      node.classList.toggle("home", !editing && target[row]?.[col] === number);
      node.tabIndex = move || (editing && row + col === 0) ? 0 : -1;
      setEnabled(node, Boolean(editing ?? move));
    }

    placeTiles(byId("goal"), target, "span");
    byId("goal").ariaLabel = `Target: ${describe(target)}`;
    byId("play").classList.toggle(
      "large",
      Math.max(target.length, target[0]?.length ?? 0) > LONGEST_SMALL_SIDE,
    );
    byId("play-controls").hidden = byId("legend").hidden = Boolean(editing);
    byId("edit-controls").hidden = !editing;
    setText(byId("edit-hint"), editing ? `Pick two cells of the ${editing.side} to swap.` : "");
    setText(byId("marks-label"), isExact(sizeOf(puzzle.start)) ? "Mark best moves" : "Mark a way home");
    marks.checked = showsMarks;
    byId("marks-switch").hidden = game.isOver;
    setEnabled(byId("undo"), game.canUndo);
    setEnabled(byId("restart"), game.steps !== "");
  };
}
