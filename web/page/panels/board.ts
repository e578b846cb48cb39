// The board: playing on it, and swapping its tiles by hand.

import { byId, onPress, setEnabled, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { legalMoves } from "../moves.js";
import { gridOf, swapped } from "../puzzle.js";
import { describe, placeTiles, type Tile } from "../tiles.js";

/** An arrow slides a tile its way, so the blank steps the other. */
const ARROWS: Partial<Record<string, { step: string; down: number; right: number }>> = {
  ArrowUp: { step: "d", down: -1, right: 0 },
  ArrowRight: { step: "l", down: 0, right: 1 },
  ArrowLeft: { step: "r", down: 0, right: -1 },
  ArrowDown: { step: "u", down: 1, right: 0 },
};

export function boardPanel(game: Game): Panel {
  const board = byId("board");
  const marks = byId<HTMLInputElement>("marks");
  let tiles: Tile[] = [];
  let picked: number | undefined;

  function press(tile: number): void {
    if (!game.editing) {
      const steps = legalMoves(game.position).get(tile);
      if (steps) game.goTo(game.steps + steps);
    } else if (picked === undefined || picked === tile) {
      picked = picked === tile ? undefined : tile;
      game.draw();
    } else {
      const puzzle = swapped(game.puzzle, game.editing, picked, tile);
      picked = undefined;
      game.open(puzzle, game.editing);
    }
  }

  board.addEventListener("click", ({ target }) => {
    const tile = tiles.find(({ node }) => node === target);
    if (tile) press(tile.number);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && game.editing) finishEditing();
    const arrow = ARROWS[event.key];
    const isTyping = (event.target as Element).matches("textarea, select, input:not([type=checkbox])");
    if (!arrow || isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (game.editing) {
      const from = tiles.find(({ node }) => node === document.activeElement);
      const next =
        from && tiles.find(({ row, col }) => row === from.row + arrow.down && col === from.col + arrow.right);
      (next ?? from ?? tiles[0])?.node.focus();
    } else if ([...legalMoves(game.position).values()].includes(arrow.step)) {
      game.goTo(game.steps + arrow.step);
    }
  });

  function finishEditing(): void {
    game.edit(undefined);
    board.focus();
  }

  onPress(byId("undo"), () => game.goTo(game.moves.slice(0, -1).join("")));
  onPress(byId("restart"), () => game.goTo(""));
  onPress(byId("done"), finishEditing);
  marks.addEventListener("change", () => game.draw());

  return () => {
    const { editing, position } = game;
    const grid = editing ? gridOf(game.puzzle, editing) : gridOf(position, "start");
    const target = gridOf(position, "target");
    const moves = editing ? undefined : legalMoves(position);
    const best = moves && marks.checked ? game.oracle.ask("bestMoves", position).value : undefined;
    if (!editing) picked = undefined;

    tiles = placeTiles(board, grid, "button");
    board.ariaLabel = `Board: ${describe(grid)}`;
    board.classList.toggle("editing", Boolean(editing));
    for (const { node, number, row, col } of tiles) {
      const steps = moves?.get(number);
      const bestStep = steps && best?.includes(steps) ? steps.charAt(0) : "";
      const name = number === 0 ? "Blank" : `Tile ${number}`;
      node.ariaLabel = `${name}, row ${row + 1}, column ${col + 1}${bestStep && ", a best move"}`;
      node.ariaPressed = editing ? String(number === picked) : null;
      node.dataset.best = bestStep;
      node.classList.toggle("home", !editing && target[row]?.[col] === number);
      node.tabIndex = steps || (editing && row + col === 0) ? 0 : -1;
      setEnabled(node, Boolean(editing ?? steps));
    }

    placeTiles(byId("goal"), target, "span");
    byId("goal").ariaLabel = `Target: ${describe(target)}`;
    byId("play-controls").hidden = Boolean(editing);
    byId("edit-controls").hidden = !editing;
    setText(byId("edit-hint"), editing ? `Pick two cells of the ${editing} to swap.` : "");
    for (const id of ["undo", "restart"]) setEnabled(byId(id), game.steps !== "");
  };
}
