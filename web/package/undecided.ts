/** A search has spent its budget. The distance is proved to be from `least` to `most`. */
export class Undecided extends Error {
  override readonly name = "Undecided";
  /** No solution is shorter than this. */
  readonly least: number;
  /** Some solution is this long. */
  readonly most: number;

  constructor(message: string, least: number, most: number) {
    super(message);
    this.least = least;
    this.most = most;
  }
}
