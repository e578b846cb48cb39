// The fewest moves left, and what the last move was worth.

import { isSolvable } from "../../package/index.js";
import { byId, countOfMoves, element, onPress, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { pushes } from "../moves.js";
import { type Puzzle, repairs } from "../puzzle.js";
import type { Standing } from "../standing.js";

type Verdict = [tone: "plain" | "good" | "bad", text: string];

export function scorePanel(game: Game): Panel {
  function verdict(now: Standing): Verdict {
    const { moves } = game;
    const [count, last] = [moves.length, moves.at(-1)];
    if (last === undefined) {
      return [
        "plain",
        now.most === 0 ? "This start is the target already." : "Tap or swipe a tile, or use the arrow keys.",
      ];
    }
    if (now.most === 0) return ["good", ending(count, game.standing("").value)];
    const before = game.standing(moves.slice(0, -1).join("")).value;
    if (!before) return ["plain", ""];
    if (now.most < before.least) return ["good", `Move ${count} was a best move.`];
    if (now.least < before.most) {
      return ["plain", now.most < before.most ? `Move ${count} keeps to the shortest solution found.` : ""];
    }
    const longer = pushedOn(last.charAt(0));
    if (longer.includes(undefined)) return ["plain", ""];
    return longer.some((standing) => standing && standing.most < before.least)
      ? ["plain", `Move ${count} is a best move if it goes on.`]
      : ["bad", `Move ${count} was not a best move.`];
  }

  /** Where the last move could still end, if it is a push that may go on by more of this `step`. */
  function pushedOn(step: string): (Standing | undefined)[] {
    const { puzzle, steps } = game.state;
    const onward = puzzle.metric === "multi" ? [...pushes(game.position).values()] : [];
    return onward.filter((more) => more.startsWith(step)).map((more) => game.standing(steps + more).value);
  }

  function offer([label, puzzle]: [string, Puzzle]): HTMLElement {
    const button = element("button", label);
    onPress(button, () => {
      game.open(puzzle, { editing: game.state.editing && { side: game.state.editing.side } });
      byId("board").focus();
    });
    return button;
  }

  return () => {
    const { puzzle, editing, steps } = game.state;
    const [solvable, offers] = [isSolvable(puzzle.start, puzzle.target), byId("repairs")];
    byId("unsolvable").hidden = solvable;
    // New buttons would lose the keyboard's focus.
    if (offers.dataset.puzzle !== JSON.stringify(puzzle))
      offers.replaceChildren(...(solvable ? [] : repairs(puzzle).map(offer)));
    offers.dataset.puzzle = JSON.stringify(puzzle);

    const { value: now, error = "" } = solvable ? game.standing(editing ? "" : steps) : {};
    setText(byId("left"), now ? range(now.least, now.most) : solvable ? "…" : "∞");
    byId("left").className = !now ? "unknown" : now.least < now.most ? "bounds" : "";
    setText(byId("left-label"), !solvable ? "no solution" : now?.most === 1 ? "move left" : "moves left");
    const [tone, text]: Verdict = !now || editing ? ["bad", sentence(error)] : verdict(now);
    setText(byId("verdict"), text);
    byId("verdict").dataset.tone = tone;
    byId("board").classList.toggle("solved", now?.most === 0 && !editing);
  };
}

/** What to say of a solution of `count` moves. */
function ending(count: number, start: Standing | undefined): string {
  const solved = `Solved in ${countOfMoves(count)}`;
  if (!start) return `${solved}.`;
  if (count === start.least) return `${solved}, with none wasted.`;
  if (start.least === start.most) return `${solved}: ${count - start.most} wasted.`;
  return `${solved}. The fewest is ${range(start.least, Math.min(count, start.most))}.`;
}

function range(least: number, most: number): string {
  return least === most ? String(most) : `${least} to ${most}`;
}
