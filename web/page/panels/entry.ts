// Entering a real puzzle by tapping or typing, and coming back to compare it.

import { isSolvable } from "../../package/index.js";
import { byId, element, onPress, setEnabled, setText, showBoard } from "../dom.js";
import {
  allows,
  boardOf,
  type Entry,
  erased,
  movedTo,
  newEntry,
  withDigit,
  withDigitsEntered,
  withRoom,
  withTile,
} from "../entry.js";
import type { Game, Panel } from "../game.js";
import { ARROWS } from "../gestures.js";
import { gridOf, isSame, modelOf, type Puzzle } from "../puzzle.js";
import { cellsOf, MOST_SIDE, shown, sidesOf, sizeOf } from "../sizes.js";
import { setShape } from "../tiles.js";

const COMMON_SIZES = ["3x3", "4x4", "5x5"];
const GAP_KEYS = [".", "x", "X", "_", "*", "-", "g", "G"];
/** These end a number, as in 1 5. */
const SEPARATORS = [" ", ",", "/", "Enter"];

export function entryPanel(game: Game): Panel {
  const [board, keys] = [byId("entry-board"), byId("keys")];
  const sides = ["entry-rows", "entry-cols"].map((id) => byId<HTMLSelectElement>(id));
  let discarded: Entry | undefined;

  function show(entry: Entry | undefined): void {
    discarded = entry ? undefined : game.state.entry;
    game.update({ entry, isEntering: true, isPlaying: false });
    (entry ? board : byId("entry-title")).focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function edit(puzzle: Puzzle): void {
    show(newEntry(sizeOf(puzzle.start), gridOf(puzzle, "start").flat()));
  }

  function change(how: (entry: Entry) => Entry): void {
    if (game.state.entry) game.update({ entry: how(game.state.entry) });
  }

  function puzzleOf(entry: Entry | undefined): Puzzle | undefined {
    const start = entry && boardOf(entry);
    return entry && start ? { ...modelOf(game.state.puzzle, entry.size), start } : undefined;
  }

  function finish(): void {
    const puzzle = puzzleOf(game.state.entry);
    if (!puzzle) return;
    if (isSame(puzzle, game.state.puzzle) && game.steps !== "") game.restart();
    game.choose(puzzle, { entry: undefined, isEntering: false, showsRoute: true });
    byId("board").focus({ preventScroll: true });
    showBoard();
  }

  function stepped(entry: Entry, { down, right }: { down: number; right: number }): Entry {
    const cell = entry.at === null ? 0 : entry.at + down * (sidesOf(entry.size)[1] ?? 0) + right;
    return movedTo(entry, cell in entry.cells ? cell : entry.at);
  }

  /** What to say, and whether it is a warning. */
  function prompt(entry: Entry): [string, boolean] {
    const [{ at, cells, refused, size }, puzzle] = [entry, puzzleOf(entry)];
    if (refused !== undefined) {
      if (!cells.includes(refused)) return [`A ${shown(size)} puzzle has no tile ${refused}.`, true];
      return [
        `${nameOf(refused)} is in ${placeOf(size, cells.indexOf(refused))}. Tap that cell to mend it.`,
        true,
      ];
    }
    if (at !== null && cells[at] !== null)
      return ["Choose this cell’s tile, or Insert if you skipped one here.", false];
    if (at !== null)
      return [
        `What is in ${placeOf(size, at)}?${cells.includes(0) ? "" : " If it is empty, press Gap."}`,
        false,
      ];
    if (puzzle && !isSolvable(puzzle.start, puzzle.target))
      return ["No solution, so probably a slip. Compare each row, and tap a wrong cell.", true];
    // Whoever forgets the gap gets it here, and a board that may well have a solution.
    if (cells.at(-1) === 0)
      return ["Is your gap in the last cell? If not, tap its cell, then Insert and Gap.", false];
    return ["That is all. If a cell is wrong, tap it to mend it.", false];
  }

  /** A dimmed one answers too, so that it can say why it is. */
  function buttons(count: number, press: (number: number) => void): HTMLElement[] {
    return Array.from({ length: count }, (_, number) => {
      const button = element("button");
      button.addEventListener("click", () => press(number));
      return button;
    });
  }

  function drawCells({ size, cells, at, digits }: Entry): void {
    const cols = sidesOf(size)[1] ?? 0;
    if (setShape(board, size)) {
      board.replaceChildren(...buttons(cellsOf(size), (cell) => change((entry) => movedTo(entry, cell))));
    }
    cells.forEach((tile, cell) => {
      const node = board.children[cell] as HTMLElement;
      node.className = tile === null ? "tile empty" : tile === 0 ? "tile gap" : "tile";
      node.style.setProperty("--row", String(Math.floor(cell / cols)));
      node.style.setProperty("--col", String(cell % cols));
      setText(node, cell === at && digits ? `${digits}…` : tile === 0 ? "gap" : String(tile ?? ""));
      node.ariaLabel = `${tile === null ? "Empty" : nameOf(tile)}, ${placeOf(size, cell)}`;
      node.ariaCurrent = cell === at ? "true" : null;
      node.tabIndex = -1;
    });
  }

  /** Each key keeps its place, so that none moves under a finger. The gap's is the last. */
  function drawKeys(entry: Entry): void {
    const count = entry.cells.length;
    const tileOf = (key: number): number => (key + 1) % count;
    if (keys.children.length !== count) {
      keys.replaceChildren(...buttons(count, (key) => change((entry) => withTile(entry, tileOf(key)))));
    }
    ([...keys.children] as HTMLElement[]).forEach((node, key) => {
      setText(node, String(tileOf(key) || "Gap"));
      setEnabled(node, allows(entry, tileOf(key)));
    });
  }

  onPress(byId("enter"), () => show(game.state.entry));
  onPress(byId("compare"), () => edit(game.state.puzzle));
  onPress(byId("edit"), () => edit(game.position));
  onPress(byId("entry-close"), () => {
    game.update({ isEntering: false });
    byId("enter").focus();
  });
  byId("entry-common").append(
    ...COMMON_SIZES.map((size) => {
      const button = element("button", shown(size));
      onPress(button, () => show(newEntry(size)));
      return button;
    }),
  );
  for (const select of sides) {
    for (let side = 2; side <= MOST_SIDE; side++)
      select.add(new Option(String(side), undefined, side === 4, side === 4));
  }
  onPress(byId("entry-other"), () => show(newEntry(sides.map(({ value }) => value).join("x"))));
  onPress(byId("entry-erase"), () => change(erased));
  onPress(byId("entry-insert"), () => change(withRoom));
  onPress(byId("entry-again"), () => show(undefined));
  onPress(byId("entry-undo"), () => show(discarded));
  onPress(byId("entry-done"), finish);
  document.addEventListener("keydown", (event) => {
    const [{ entry, isEntering }, { key, target }] = [game.state, event];
    if (!entry || !isEntering || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[key];
    if (/^\d$/.test(key)) change((entry) => withDigit(entry, key));
    else if (GAP_KEYS.includes(key)) change((entry) => withTile(withDigitsEntered(entry), 0));
    else if (arrow) change((entry) => stepped(withDigitsEntered(entry), arrow));
    else if (["Backspace", "Delete"].includes(key)) change(erased);
    else if (key === "Insert") change(withRoom);
    else if (target !== board || !SEPARATORS.includes(key)) return;
    else if (entry.digits || key !== "Enter") change(withDigitsEntered);
    else finish();
    event.preventDefault();
    // Space and Enter must not press whichever button was used last.
    if (game.state.isEntering) board.focus({ preventScroll: true });
  });

  return () => {
    const { entry, isEntering } = game.state;
    document.body.classList.toggle("entering", isEntering);
    byId("entry-sizes").hidden = entry !== undefined;
    byId("entry-work").hidden = byId("entry-again").hidden = entry === undefined;
    byId("entry-undo").hidden = discarded === undefined;
    if (!entry) return;
    drawCells(entry);
    drawKeys(entry);
    const [text, isWarning] = prompt(entry);
    setText(byId("entry-prompt"), text);
    byId("entry-prompt").dataset.tone = isWarning ? "bad" : "plain";
    setEnabled(byId("entry-insert"), entry.at !== null && entry.cells[entry.at] !== null);
    setEnabled(
      byId("entry-erase"),
      entry.cells.some((tile) => tile !== null),
    );
    setEnabled(byId("entry-done"), !entry.cells.includes(null));
  };
}

function nameOf(tile: number): string {
  return tile === 0 ? "The gap" : `Tile ${tile}`;
}

function placeOf(size: string, cell: number): string {
  const cols = sidesOf(size)[1] ?? 0;
  return `row ${Math.floor(cell / cols) + 1}, column ${(cell % cols) + 1}`;
}
