// A board's tiles in the document. Each keeps its element, so that the style sheet can slide it.

import { element } from "./dom.js";

export interface Tile {
  node: HTMLElement;
  number: number;
  row: number;
  col: number;
}

export function placeTiles(board: HTMLElement, grid: number[][], tag: "button" | "span"): Tile[] {
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
  if (board.dataset.size !== `${rows}x${cols}`) {
    board.dataset.size = `${rows}x${cols}`;
    board.style.setProperty("--rows", String(rows));
    board.style.setProperty("--cols", String(cols));
    const tile = (_: unknown, number: number): HTMLElement => {
      const node = element(tag, number === 0 ? "" : String(number));
      node.className = number === 0 ? "tile blank" : "tile";
      node.dataset.tile = String(number);
      return node;
    };
    board.replaceChildren(...Array.from({ length: rows * cols }, tile));
  }
  return grid.flatMap((cells, row) =>
    cells.map((number, col) => {
      const node = board.children[number] as HTMLElement;
      node.style.setProperty("--row", String(row));
      node.style.setProperty("--col", String(col));
      return { node, number, row, col };
    }),
  );
}

export function describe(grid: number[][]): string {
  return grid.map((row) => row.map((tile) => tile || "blank").join(" ")).join(", ");
}
