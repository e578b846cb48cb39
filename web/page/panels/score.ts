// The fewest moves left, and what the last move was worth.

import { isSolvable } from "../../package/index.js";
import { byId, countOfMoves, element, onPress, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { pushes } from "../moves.js";
import { NAMED_TARGETS } from "../puzzle.js";
import type { Standing } from "../standing.js";

type Verdict = [tone: "plain" | "good" | "bad", text: string];

/** Each named target, for someone who has never heard its name. */
const LAYOUTS: Partial<Record<string, string>> = {
  standard: "1, 2, 3… and then the gap",
  "blank-first": "The gap, and then 1, 2, 3…",
  snail: "1, 2, 3… in a spiral",
};

export function scorePanel(game: Game): Panel {
  function verdict(now: Standing): Verdict {
    const { steps, lastTurn, moves, state } = game;
    if (steps === "") {
      return [
        "plain",
        now.most === 0 ? "This start is the target already." : "Tap or swipe a tile, or use the arrow keys.",
      ];
    }
    if (now.most === 0) return ["good", ending(moves.length, game.standing("").value)];
    const before = game.standing(steps.slice(0, -lastTurn.length)).value;
    if (!before) return ["plain", ""];
    const count = state.puzzle.metric === "multi" ? 1 : lastTurn.length;
    const turn = nameOfMoves(moves.length - count + 1, moves.length);
    if (now.most + count <= before.least)
      return ["good", `${turn} ${count === 1 ? "was a best move" : "were best moves"}.`];
    if (now.least + count <= before.most) {
      if (state.hasLeftRoute) return ["plain", "You left the solution."];
      return ["plain", now.most + count <= before.most ? `${turn} kept to the best way found.` : ""];
    }
    const longer = pushedOn(lastTurn.charAt(0));
    if (longer.some((standing) => standing && standing.most < before.least))
      return ["plain", `${turn} is a best move if it goes on.`];
    if (longer.some((standing) => !standing || standing.least < before.most)) return ["plain", ""];
    return ["bad", `${turn} ${count === 1 ? "was not a best move" : "were not all best moves"}.`];
  }

  /** Where the last move could still end, if it is a push that may go on by more of this `step`. */
  function pushedOn(step: string): (Standing | undefined)[] {
    const [{ puzzle }, { steps }] = [game.state, game];
    const onward = puzzle.metric === "multi" ? [...pushes(game.position).values()] : [];
    return onward.filter((more) => more.startsWith(step)).map((more) => game.standing(steps + more).value);
  }

  const offers = NAMED_TARGETS.map((target) => {
    const button = element("button", LAYOUTS[target]);
    button.className = "quiet";
    onPress(button, () => {
      game.open({ ...game.state.puzzle, target });
      byId("board").focus();
    });
    return { target, button };
  });
  byId("layouts").append(...offers.map(({ button }) => button));

  return () => {
    const { puzzle } = game.state;
    const solvable = isSolvable(puzzle.start, puzzle.target);
    byId("unsolvable").hidden = solvable;
    for (const { target, button } of offers) button.hidden = solvable || !isSolvable(puzzle.start, target);
    byId("layouts").hidden = offers.every(({ button }) => button.hidden);

    const { value: now, error = "" } = solvable ? game.standing() : {};
    setText(byId("left"), now ? range(now.least, now.most) : solvable ? "…" : "∞");
    byId("left").className = !now ? "unknown" : now.least < now.most ? "bounds" : "";
    setText(byId("left-label"), !solvable ? "no solution" : now?.most === 1 ? "move left" : "moves left");
    const [tone, text]: Verdict = !now ? ["bad", sentence(error)] : verdict(now);
    setText(byId("verdict"), text);
    byId("verdict").dataset.tone = tone;
    byId("board").classList.toggle("solved", now?.most === 0);
  };
}

function nameOfMoves(first: number, last: number): string {
  return first === last ? `Move ${last}` : `Moves ${first} ${first + 1 === last ? "and" : "to"} ${last}`;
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
