// Grading a pasted solution.

import type { Grade } from "../../package/index.js";
import { byId, countOfMoves, onChoose, onPress, onSubmit, sentence, setText, setValue } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, splitMoves } from "../moves.js";
import type { Puzzle } from "../puzzle.js";
import type { Answer } from "../questions.js";
import type { Directions, State } from "../state.js";

/** An answer, played from the board that some `steps` lead to. */
interface Replay {
  steps: string;
  grade: Grade;
}

export function gradePanel(game: Game): Panel {
  const field = byId<HTMLTextAreaElement>("answer");
  const directions = byId<HTMLSelectElement>("directions");

  const change = (changes: Partial<State>): void => game.update({ ...changes, isGraded: false });

  function question(steps: string): [Puzzle, string, Directions] {
    const { puzzle, answer, directions } = game.state;
    return [after(puzzle, steps), answer, directions];
  }

  /** From the board that the answer fits best: the one that stands, that of the solution shown, or the start. */
  function replayed(): Answer<Replay> {
    const { route } = game.state;
    const origins = new Set([
      ...(game.isOver ? [] : [game.steps]),
      game.steps.slice(0, route?.from ?? 0),
      "",
    ]);
    const answers = [...origins].map((steps) => ({
      steps,
      ...game.oracle.ask("replay", ...question(steps)),
    }));
    const replays = answers.flatMap(({ steps, value: grade }) => (grade ? [{ steps, grade }] : []));
    const [best] = replays.sort((one, other) => fit(other.grade) - fit(one.grade));
    return (
      (answers.find(({ value }) => !value) as Answer<never> | undefined) ?? (best ? { value: best } : {})
    );
  }

  /** The verdict is there at once, and whatever takes a search is added as it comes. */
  function describe({ steps, grade }: Replay): string {
    if (grade.verdict === "illegal" || grade.verdict === "optimal")
      return `${grade.verdict}: ${grade.reason}`;
    const { value: searched, error } = game.oracle.ask("reason", ...question(steps));
    if (!searched) return error ?? `${grade.verdict}: ${atSight(grade)}`;
    // The reason of a solution names its mistake already.
    const mistake = searched.verdict === "unsolved" && game.oracle.ask("mistake", ...question(steps)).value;
    return `${searched.verdict}: ${searched.reason}${mistake ? `; it goes wrong at move ${mistake}` : ""}`;
  }

  function originOf({ steps }: Replay): string {
    const count = splitMoves(game.state.puzzle, steps).length;
    if (steps === "") return "Played from the start.";
    return `Played from the board ${steps === game.steps ? "as it stands, " : ""}after move ${count}.`;
  }

  field.addEventListener("input", () => change({ answer: field.value }));
  onChoose(directions, (value) => change({ directions: value as Directions }));
  onSubmit(byId("grader"), () => {
    game.oracle.retry("grade");
    game.update({ isGraded: true });
  });
  onPress(byId("regrade"), () => {
    directions.focus();
    game.update({ directions: game.state.directions === "any" ? "any-tile" : "any" });
  });

  return () => {
    const { answer, isGraded } = game.state;
    setValue(field, answer);
    directions.value = game.state.directions;

    const { value: replay, error } = isGraded ? replayed() : { error: "" };
    setText(
      byId("grade"),
      replay ? sentence(describe(replay)) : error === undefined ? "Grading…" : sentence(error),
    );
    byId("grade").dataset.tone = replay?.grade.passed ? "good" : (replay ?? error) ? "bad" : "plain";
    setText(byId("graded-from"), replay ? originOf(replay) : "");
    byId("regrade").hidden = !replay?.grade.solvesIfSwapped;
    setText(
      byId("regrade"),
      `Grade as where the ${directions.value === "any" ? "tile slides" : "blank goes"}`,
    );
  };
}

/** The greater, the likelier it is that the answer was meant for this board. Of two illegal ones, the later fault wins. */
function fit(grade: Grade): number {
  if (grade.passed) return 4;
  if (grade.solvesIfSwapped) return 3;
  return grade.verdict === "unsolved" ? 2 : 1 - 1 / (grade.mistake ?? 1);
}

function atSight({ verdict, played }: Grade): string {
  if (played === null) return "the pair can be solved";
  return verdict === "solved"
    ? countOfMoves(played)
    : `the target is not reached after ${countOfMoves(played)}`;
}
