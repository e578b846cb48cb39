// The fewest moves left, and what the last move was worth.

import { isSolvable } from "../../package/index.js";
import { byId, countOfMoves, element, onPress, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after } from "../moves.js";
import { type Puzzle, repairs } from "../puzzle.js";

type Verdict = [tone: "plain" | "good" | "bad", text: string];

export function scorePanel(game: Game): Panel {
  let shown: Puzzle | undefined;

  function verdict(left: number): Verdict {
    const { moves, puzzle, oracle } = game;
    if (moves.length === 0) {
      return [
        "plain",
        left === 0 ? "This start is the target already." : "Slide a tile, or use the arrow keys.",
      ];
    }
    if (left === 0) {
      const fewest = oracle.ask("distance", puzzle).value;
      const solved = `Solved in ${countOfMoves(moves.length)}`;
      if (typeof fewest !== "number") return ["good", `${solved}.`];
      const wasted = moves.length - fewest;
      return ["good", wasted === 0 ? `${solved}, with none wasted.` : `${solved}: ${wasted} wasted.`];
    }
    const before = oracle.ask("distance", after(puzzle, moves.slice(0, -1).join(""))).value;
    if (typeof before !== "number") return ["plain", ""];
    return left < before
      ? ["good", `Move ${moves.length} was a best move.`]
      : ["bad", `Move ${moves.length} was not a best move.`];
  }

  function offer([label, puzzle]: [string, Puzzle]): HTMLElement {
    const button = element("button", label);
    onPress(button, () => {
      game.open(puzzle, game.editing);
      byId("board").focus();
    });
    return button;
  }

  return () => {
    const { puzzle } = game;
    const solvable = isSolvable(puzzle.start, puzzle.target);
    byId("unsolvable").hidden = solvable;
    if (shown !== puzzle) byId("repairs").replaceChildren(...(solvable ? [] : repairs(puzzle).map(offer)));
    shown = puzzle;

    const answer = solvable ? game.oracle.ask("distance", game.editing ? puzzle : game.position) : {};
    const left = answer.value ?? undefined;
    setText(byId("left"), left === undefined ? (solvable ? "…" : "∞") : String(left));
    byId("left").classList.toggle("unknown", left === undefined);
    setText(byId("left-label"), !solvable ? "no solution" : left === 1 ? "move left" : "moves left");
    const [tone, text]: Verdict =
      left === undefined || game.editing ? ["bad", sentence(answer.error ?? "")] : verdict(left);
    setText(byId("verdict"), text);
    byId("verdict").dataset.tone = tone;
    byId("board").classList.toggle("solved", left === 0 && !game.editing);
  };
}
