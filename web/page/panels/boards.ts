// The fields for one's own start and target.

import { byId, element, holding, onPress, onSubmit, sentence, setText, setValue, showBoard } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { type Fields, gridOf, NAMED_TARGETS, type Puzzle, readPuzzle, type Side, SIDES } from "../puzzle.js";
import { cellsOf, sizeOf } from "../sizes.js";

/** A board with more is too long for one line, and would wrap within a row. */
const MOST_CELLS_ON_A_LINE = 10;

export function boardsPanel(game: Game): Panel {
  function textOf(side: Side): string {
    const { drafts, pasted, badLink, puzzle } = game.state;
    const typed = drafts[side] ?? pasted[side] ?? badLink?.typed[side];
    if (typed !== undefined) return typed;
    if (NAMED_TARGETS.includes(puzzle[side])) return puzzle[side];
    const rows = gridOf(puzzle, side).map((row) => row.map((tile) => tile || ".").join(" "));
    return rows.join(cellsOf(sizeOf(puzzle.start)) > MOST_CELLS_ON_A_LINE ? "\n" : " / ");
  }

  function readFields(): Puzzle | Fields {
    const { puzzle, drafts, badLink } = game.state;
    return readPuzzle(
      { start: textOf("start"), target: textOf("target") },
      { size: sizeOf(puzzle.start), metric: (badLink ?? puzzle).metric },
      Boolean(drafts.target?.trim()),
    );
  }

  /** A sound board is set at once, so that what is done next is done to it. */
  function takePaste(field: HTMLTextAreaElement): void {
    const [read, side] = [readFields(), field.id as Side];
    if ("metric" in read)
      holding(field, () => game.choose(read, { drafts: {}, pasted: { [side]: field.value } }));
    else game.update({ mistakes: read });
  }

  /** Whether `text` is meant in place of all that the page has filled in, and not as a part of it. */
  function replaces(side: Side, text: string): boolean {
    const { drafts, pasted, puzzle } = game.state;
    const read = readPuzzle({ start: text, target: "" }, { size: undefined, metric: puzzle.metric }, false);
    const isWhole =
      "metric" in read || 2 * text.length > textOf(side).length || NAMED_TARGETS.includes(textOf(side));
    return isWhole && !(side in drafts || side in pasted);
  }

  function submit(): void {
    const read = readFields();
    if ("metric" in read) {
      game.choose(read, { drafts: {}, pasted: {} });
      byId("board").focus({ preventScroll: true });
      showBoard();
    } else {
      game.update({ mistakes: read });
      byId(read.start ? "start" : "target").focus();
    }
  }

  function type(side: Side, text: string): void {
    // A pair that was pasted as the start has been set, and must not stand in the way of another target.
    game.update({ drafts: { ...game.state.drafts, [side]: text }, pasted: {} });
    // A mistake is not pointed out while it is being typed, but one that is shown follows the text.
    if (Object.keys(game.state.mistakes).length === 0) return;
    const read = readFields();
    game.update({ mistakes: "metric" in read ? {} : read });
  }

  onSubmit(byId("boards"), submit);
  onPress(byId("clear"), () => {
    game.update({ drafts: {}, mistakes: {} });
    byId("start").focus();
  });
  const names = NAMED_TARGETS.map((name) => {
    const button = element("button", name);
    button.type = "button";
    onPress(button, () => {
      type("target", name);
      submit();
    });
    return button;
  });
  byId("names").append(...names);
  for (const side of SIDES) {
    const field = byId<HTMLTextAreaElement>(side);
    field.addEventListener("input", (event) => {
      type(side, field.value);
      if (event instanceof InputEvent && event.inputType === "insertFromPaste") takePaste(field);
    });
    field.addEventListener("paste", ({ clipboardData }) => {
      if (replaces(side, clipboardData?.getData("text") ?? "")) field.select();
    });
  }

  return () => {
    const { puzzle, drafts, mistakes, badLink } = game.state;
    for (const side of SIDES) {
      const mistake = mistakes[side] ?? (side in drafts ? undefined : badLink?.mistakes[side]);
      setValue(byId(side), textOf(side));
      byId(side).ariaInvalid = String(mistake !== undefined);
      setText(byId(`${side}-error`), sentence(mistake ?? ""));
    }
    for (const button of names) button.ariaPressed = String(button.textContent === puzzle.target);
    byId("unapplied").hidden = Object.keys(drafts).length === 0;
  };
}
