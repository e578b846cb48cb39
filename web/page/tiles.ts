// A board's tiles in the document. Each keeps its element, so that the style sheet can slide it.

import { element } from "./dom.js";
import { sidesOf } from "./sizes.js";

export interface Tile {
  node: HTMLElement;
  number: number;
  row: number;
  col: number;
}

/** Says whether that is a change. */
export function setShape(board: HTMLElement, size: string): boolean {
  if (board.dataset.size === size) return false;
  const [rows, cols] = sidesOf(size);
  board.dataset.size = size;
  board.style.setProperty("--rows", String(rows));
  board.style.setProperty("--cols", String(cols));
  return true;
}

export function placeTiles(board: HTMLElement, grid: number[][], tag: "button" | "span"): Tile[] {
  if (setShape(board, `${grid.length}x${grid[0]?.length}`)) board.replaceChildren();
  const nodes = new Map(
    ([...board.children] as HTMLElement[]).map((node) => [Number(node.dataset.tile), node]),
  );
  const made = (number: number): HTMLElement => {
    const node = element(tag, number === 0 ? "" : String(number));
    node.className = number === 0 ? "tile blank" : "tile";
    node.dataset.tile = String(number);
    return node;
  };
  const tiles = grid.flatMap((cells, row) =>
    cells.map((number, col) => ({ node: nodes.get(number) ?? made(number), number, row, col })),
  );
  arrange(
    board,
    tiles.map(({ node }) => node),
  );
  // A tile that has been put elsewhere in the document slides only if it has been laid out since.
  if (nodes.size > 0) board.getBoundingClientRect();
  for (const { node, row, col } of tiles) {
    node.style.setProperty("--row", String(row));
    node.style.setProperty("--col", String(col));
  }
  return tiles;
}

/** A screen reader follows the document's order. The focused node stays put, or it would lose the focus. */
function arrange(parent: HTMLElement, nodes: HTMLElement[]): void {
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next || node === document.activeElement) next = node.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

export function describe(grid: number[][]): string {
  return grid.map((row) => row.map((tile) => tile || "blank").join(" ")).join(", ");
}
