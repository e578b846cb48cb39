// A board that is being copied from a real puzzle, a cell at a time. The gap is tile 0.

import { written } from "./puzzle.js";
import { cellsOf, sidesOf } from "./sizes.js";

export interface Entry {
  size: string;
  /** In reading order. No tile is there twice. */
  cells: (number | null)[];
  /** The cell that the next tile goes in. A full board has none until one is chosen. */
  at: number | null;
  /** Those that have been typed, and may yet become a longer number. */
  digits: string;
  /** A tile that was asked for and is not left, until the next change. */
  refused?: number;
}

export function newEntry(size: string, tiles?: number[]): Entry {
  return { size, cells: tiles ?? Array<null>(cellsOf(size)).fill(null), at: tiles ? null : 0, digits: "" };
}

export function movedTo({ size, cells }: Entry, at: number | null): Entry {
  return { size, cells, at, digits: "" };
}

/** Whether `tile` can go in the chosen cell. One that is filled takes any, and then the two tiles change places. */
export function allows({ cells, at }: Entry, tile: number): boolean {
  return at !== null && tile < cells.length && (cells[at] !== null || !cells.includes(tile));
}

export function withTile(entry: Entry, tile: number): Entry {
  const { at } = entry;
  if (at === null) return movedTo(entry, at);
  if (!allows(entry, tile)) return { ...movedTo(entry, at), refused: tile };
  const cells = entry.cells.map((old, cell) =>
    cell === at ? tile : old === tile ? (entry.cells[at] ?? null) : old,
  );
  const [last = 0, ...others] = [...cells.keys()].filter((tile) => !cells.includes(tile));
  if (others.length === 0) return movedTo({ ...entry, cells: cells.map((tile) => tile ?? last) }, null);
  return movedTo({ ...entry, cells }, cells.indexOf(null, cells.includes(null, at) ? at : 0));
}

/** A number is entered as soon as no further digit would make another tile. */
export function withDigit(entry: Entry, digit: string): Entry {
  const tile = Number(entry.digits + digit);
  if (entry.digits && tile >= entry.cells.length) return withDigit(withDigitsEntered(entry), digit);
  const mayGoOn = tile > 0 && 10 * tile < entry.cells.length && entry.at !== null;
  return mayGoOn ? { ...movedTo(entry, entry.at), digits: String(tile) } : withTile(entry, tile);
}

export function withDigitsEntered(entry: Entry): Entry {
  return entry.digits ? withTile(entry, Number(entry.digits)) : entry;
}

/** Without any digits, or else the chosen cell's tile, or else the one before it. */
export function erased(entry: Entry): Entry {
  const { cells, at, digits } = entry;
  const cell = cells.findLastIndex((tile, cell) => tile !== null && cell <= (at ?? Infinity));
  return digits || cell < 0 ? movedTo(entry, at) : movedTo({ ...entry, cells: cells.with(cell, null) }, cell);
}

/** With room at the chosen cell for a tile that was skipped. The later ones move on, and on a full board the last drops out. */
export function withRoom(entry: Entry): Entry {
  const { cells, at } = entry;
  if (at === null) return entry;
  const end = cells.includes(null, at) ? cells.indexOf(null, at) : cells.length - 1;
  return movedTo(
    { ...entry, cells: [...cells.slice(0, at), null, ...cells.slice(at, end), ...cells.slice(end + 1)] },
    at,
  );
}

/** The board, once every cell is filled. */
export function boardOf({ size, cells }: Entry): string | undefined {
  const [[rows = 0, cols = 0], tiles] = [sidesOf(size), cells.filter((tile) => tile !== null)];
  if (tiles.length < cells.length) return undefined;
  return written(Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols)));
}
