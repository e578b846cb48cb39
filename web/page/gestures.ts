// Taps, swipes and arrow keys.
//
// A tap goes by the cell that it falls in, and not by the tile that is drawn there, which may be sliding away. So the
// second click of a double click finds the blank.

import type { Tile } from "./tiles.js";

/** A finger that moves less has tapped. */
const SWIPE_PX = 12;
/** A pointer's own click comes within so long of its release. */
const CLICK_MS = 500;

export interface Direction {
  /** A tile slides this way, so the blank steps the other. */
  step: string;
  down: number;
  right: number;
}

export const ARROWS: Record<string, Direction> = {
  ArrowUp: { step: "d", down: -1, right: 0 },
  ArrowRight: { step: "l", down: 0, right: 1 },
  ArrowLeft: { step: "r", down: 0, right: -1 },
  ArrowDown: { step: "u", down: 1, right: 0 },
};

export interface Gestures {
  tap(tile: number): void;
  swipe(tile: number, direction: Direction): void;
  arrow(direction: Direction): void;
  undo(): void;
}

export function onGestures(board: HTMLElement, tiles: () => Tile[], gestures: Gestures): void {
  /** A pointer that is down on a tile, and has not yet swiped. */
  let press: { id: number; x: number; y: number; tile: number } | undefined;
  let releasedAt = -Infinity;

  function tileAt({ clientX, clientY }: MouseEvent): number | undefined {
    const [box, last] = [board.getBoundingClientRect(), tiles().at(-1) ?? { row: 0, col: 0 }];
    const row = Math.floor(((clientY - box.top) / box.height) * (last.row + 1));
    const col = Math.floor(((clientX - box.left) / box.width) * (last.col + 1));
    return tiles().find((tile) => tile.row === row && tile.col === col)?.number;
  }

  // A second finger, wherever it lands, ends the first one's press.
  addEventListener("pointerdown", (event) => {
    const isOnBoard = event.isPrimary && event.button === 0 && board.contains(event.target as Node);
    const tile = isOnBoard ? tileAt(event) : undefined;
    press =
      tile === undefined ? undefined : { id: event.pointerId, x: event.clientX, y: event.clientY, tile };
  });
  // Chromium would take a quick swipe for a fling, and the next tap for the end of it. Two fingers still zoom.
  board.addEventListener(
    "touchmove",
    (event) => event.cancelable && event.touches.length === 1 && event.preventDefault(),
    { passive: false },
  );
  addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (press?.id !== pointerId) return;
    const [{ tile }, right, down] = [press, clientX - press.x, clientY - press.y];
    const length = Math.max(Math.abs(right), Math.abs(down));
    const direction = Object.values(ARROWS).find((way) => way.right * right + way.down * down === length);
    if (length < SWIPE_PX || !direction) return;
    press = undefined;
    gestures.swipe(tile, direction);
  });
  // A browser may drop the click of a tap that follows a swipe.
  addEventListener("pointerup", ({ timeStamp, pointerId }) => {
    const tile = press?.id === pointerId ? press.tile : undefined;
    [press, releasedAt] = [undefined, timeStamp];
    if (tile !== undefined) gestures.tap(tile);
  });
  addEventListener("pointercancel", () => (press = undefined));
  // This is for a click that no pointer has made, such as Enter's or a screen reader's.
  board.addEventListener("click", ({ detail, target, timeStamp }) => {
    const tile = tiles().find(({ node }) => node === target);
    if (tile && (detail === 0 || timeStamp - releasedAt > CLICK_MS)) gestures.tap(tile.number);
  });

  document.addEventListener("keydown", (event) => {
    const [focused, arrow] = [event.target as Element, ARROWS[event.key]];
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.altKey || event.shiftKey || focused.matches("textarea") || board.offsetParent === null) return;
    if (isCommand && isZ(event)) gestures.undo();
    else if (arrow && !isCommand && !focused.matches("select, [type=range]") && isInView(board))
      gestures.arrow(arrow);
    else return;
    event.preventDefault();
  });
}

/** A layout with no Latin letters has its shortcuts where a US one does. */
function isZ({ key, code }: KeyboardEvent): boolean {
  return /^[ -~]$/.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
}

/** Whether at least half of it shows. */
function isInView(node: HTMLElement): boolean {
  const { top, bottom, height } = node.getBoundingClientRect();
  return 2 * (Math.min(bottom, innerHeight) - Math.max(top, 0)) >= Math.min(height, innerHeight);
}
