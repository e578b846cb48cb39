// The fields for one's own start and target.

import { byId, element, onPress, onSubmit, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import {
  gridOf,
  type Mistakes,
  NAMED_TARGETS,
  type Puzzle,
  readPuzzle,
  type Side,
  sizeOf,
} from "../puzzle.js";

const SIDES: Side[] = ["start", "target"];

/** Fills the fields, and explains any mistake beside its own. */
export function showFields(typed: Record<Side, string>, mistakes: Mistakes): void {
  for (const side of SIDES) {
    const field = byId<HTMLTextAreaElement>(side);
    field.value = typed[side];
    field.ariaInvalid = String(side in mistakes);
    setText(byId(`${side}-error`), sentence(mistakes[side] ?? ""));
  }
}

export function boardsPanel(game: Game): Panel {
  let shown: Puzzle | undefined;

  function submit(target = byId<HTMLTextAreaElement>("target").value): void {
    const typed = { start: byId<HTMLTextAreaElement>("start").value, target };
    const read = readPuzzle(typed, game.puzzle.metric, sizeOf(game.puzzle.start));
    if ("metric" in read) {
      game.open(read);
      byId("play").scrollIntoView({ block: "nearest" });
    } else {
      showFields(typed, read);
      byId(read.start ? "start" : "target").focus();
    }
  }

  onSubmit(byId("boards"), submit);
  const names = NAMED_TARGETS.map((name) => {
    const button = element("button", name);
    button.type = "button";
    onPress(button, () => submit(name));
    return button;
  });
  byId("names").append(...names);
  for (const side of SIDES) {
    onPress(byId(`swap-${side}`), () => {
      game.edit(game.editing === side ? undefined : side);
      if (!game.editing) return;
      byId("board").querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
      byId("play").scrollIntoView({ block: "nearest" });
    });
  }

  return () => {
    const { puzzle } = game;
    for (const side of SIDES) byId(`swap-${side}`).ariaPressed = String(game.editing === side);
    for (const button of names) button.ariaPressed = String(button.textContent === puzzle.target);
    if (shown === puzzle) return;
    shown = puzzle;
    byId("bad-link").hidden = true;
    const spaced = (side: Side): string => {
      const rows = gridOf(puzzle, side).map((row) => row.map((tile) => tile || ".").join(" "));
      // A 4x4 board is too long for one line, and would wrap within a row.
      return rows.join(sizeOf(puzzle.start) === "4x4" ? "\n" : " / ");
    };
    const target = NAMED_TARGETS.includes(puzzle.target) ? puzzle.target : spaced("target");
    showFields({ start: spaced("start"), target }, {});
  };
}
