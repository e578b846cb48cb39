/** Any of the typed arrays of integers that hold `number`s. */
export type Integers =
  Uint8Array | Uint8ClampedArray | Int8Array | Uint16Array | Int16Array | Uint32Array | Int32Array;

type Row = readonly (number | string | null)[] | Integers;

/**
 * Text in any spelling, or the cells, flat or in rows, with 0 or `null` for the blank. A board is a square,
 * from 3x3 up, unless it marks its rows or comes with a `size`. Sides go up to 128.
 */
export type Board = string | Row | readonly Row[];

/** A board, or one of the names `"standard"` (the default), `"blank-first"` and `"snail"`. */
export type Target = Board;

/** What counts as a move: each tile that slides, or each push of a line of them. */
export type Metric = "single" | "multi";

/** One solution in each: `lul`, `Left Up Left`, `RDR`, `Right Down Right` and `8 5 4`. */
export type Notation = "blank" | "words" | "tile" | "tile-words" | "numbers";

/** Text, or a list of moves or of the boards on the way. -1 and `"unsolvable"` claim that there is no solution. */
export type Moves = string | readonly (number | Board)[] | Integers | -1;

export interface SizeOptions {
  /** Rows by columns: `"2x3"` or `[2, 3]`. A number is the side of a square. */
  size?: string | number | readonly [rows: number, cols: number] | undefined;
}

export interface BoardOptions extends SizeOptions {
  /** Takes any words as tiles, which may repeat, with `"?"` for any tile in a target. */
  labels?: boolean | undefined;
  /** With `labels`, the label of the blank. The default is `"."`, or else 0. */
  blank?: string | number | undefined;
}

export interface Options extends BoardOptions {
  metric?: Metric | undefined;
  /** Multiplies the work on a size that has no table. The default is 1, and 0 searches nothing. */
  effort?: number | undefined;
  /** The seconds for one board, after which an `Error` named `TimeoutError` is thrown, with `least` and `most`. An estimate is the best so far. */
  timeLimit?: number | undefined;
}

export interface SolveOptions extends Options {
  notation?: Notation | undefined;
  /** Ranks the blank's directions, and so breaks ties. The default is `"dlru"`, and `"any"` is faster on a hard board. */
  order?: string | undefined;
}

export interface ApplyOptions extends BoardOptions {
  /** `"any"` takes the moves in whichever form they have, and `"any-tile"` with the tile's directions. */
  notation?: Notation | "any" | "any-tile" | undefined;
}

export interface CheckOptions extends Options {
  /** The answer, or `null` if there is none, which is `"illegal"`. With the notation `"distance"` it is a number. */
  moves: Exclude<Moves, -1> | object | number | null;
  /** The default is `"any"`. With `"distance"`, a number that is neither proved nor refuted throws `Undecided`. */
  notation?: ApplyOptions["notation"] | "distance";
  /** A regular expression. `moves` is then a whole reply, and the answer is the groups of its last match. */
  extract?: string | undefined;
  /** The only answers that claim that there is no solution. */
  claim?: string | readonly string[] | undefined;
  /** Only a shortest solution passes. One that is neither proved so nor beaten throws `Undecided`. */
  optimal?: boolean | undefined;
  /** A solution of more moves does not pass. */
  maxMoves?: number | undefined;
}

export interface ScrambleOptions extends Omit<Options, "effort"> {
  target?: Target | undefined;
  /** A number of moves, a range with both ends included, as `[20, 25]` or `"20..25"`, or `"max"`. */
  distance?: number | readonly [least: number, most: number] | string | undefined;
  /** Draws boards that do not reach the target. */
  unsolvable?: boolean | undefined;
  /** One seed gives the same boards here, in Python and in the program. Past 2**53, give a `bigint`. */
  seed?: number | bigint | undefined;
  /** By default a board is compact on 3x3, and else has slashes, so that it reads back with no size. */
  style?: "compact" | "spaced" | "slash" | "grid" | undefined;
}

/** What `estimate` finds. Where `least` equals `most`, that is the distance. */
export interface Estimate {
  /** No solution is shorter than this. */
  least: number;
  /** The number of moves in the solution. */
  most: number;
  /** The solution. */
  moves: string;
}

/** What `check` finds. Whatever needs a distance that the search has not proved is `null`. */
export interface Grade {
  verdict: "optimal" | "solved" | "unsolved" | "illegal";
  /** Whether the answer is right, and within `optimal` and `maxMoves` if those were given. */
  passed: boolean;
  /** The reason for the verdict, in words. */
  reason: string;
  /** The fewest moves from the start, if the pair is solvable. */
  distance: number | null;
  /** No solution is shorter than this. It is `null` only if the pair is unsolvable. */
  least: number | null;
  /** Some solution is this long. It is `null` only if the pair is unsolvable. */
  most: number | null;
  /** The number of moves in the answer, if it is legal moves. */
  played: number | null;
  /** How many more moves were played than needed, if they reach the target. */
  wasted: number | null;
  /** The distance left after the answer, if it is legal and the pair is solvable. */
  remaining: number | null;
  /** The illegal move, or else the first that does not lead closer to the target, counted from 1. */
  mistake: number | null;
  /** Why the answer is illegal, if it is. */
  fault: "unreadable" | "blocked" | "missing" | null;
  /** Whether the moves fail, but would reach the target with blank and tile directions swapped. */
  solvesIfSwapped: boolean;
}
