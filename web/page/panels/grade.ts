// Grading a pasted solution.

import { byId, onChoose, onSubmit, sentence, setText, setValue } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, splitMoves } from "../moves.js";
import type { Question, Value } from "../questions.js";
import type { Directions, State } from "../state.js";

export function gradePanel(game: Game): Panel {
  const field = byId<HTMLTextAreaElement>("answer");
  const directions = byId<HTMLSelectElement>("directions");
  const from = byId<HTMLSelectElement>("grades-from");

  const change = (changes: Partial<State>): void => game.update({ ...changes, gradedAt: undefined });

  /** A solution that was copied from this page reads back as it was meant. */
  function reading(): Directions {
    const { answer, copied, directions } = game.state;
    return copied?.text === answer.trim() ? copied.directions : directions;
  }

  field.addEventListener("input", () => change({ answer: field.value }));
  onChoose(directions, (value) => change({ directions: value as Directions, copied: undefined }));
  onChoose(from, (value) => change({ gradesFrom: value as State["gradesFrom"] }));
  onSubmit(byId("grader"), () => {
    game.oracle.retry();
    game.update({ gradedAt: game.state.gradesFrom === "start" ? "" : game.state.steps });
  });

  /** The tone and the text of the grade from the board after `steps`. */
  function outcome(steps: string): [string, string] {
    const question: Question<"grade"> = [
      "grade",
      after(game.state.puzzle, steps),
      game.state.answer,
      reading(),
    ];
    const { value: grade, error } = game.oracle.ask<"grade">(...question);
    if (grade)
      return [["optimal", "solved"].includes(grade.verdict) ? "good" : "bad", sentence(describe(grade))];
    if (error !== undefined) return ["bad", sentence(error)];
    return [
      "plain",
      game.oracle.isGivenUp<"grade">(...question) ? "Given up. Grade tries again." : "Grading…",
    ];
  }

  return () => {
    const { puzzle, answer, gradedAt, gradesFrom } = game.state;
    setValue(field, answer);
    [directions.value, from.value] = [reading(), gradesFrom];
    byId("as-copied").hidden = reading() === game.state.directions;

    const [tone, text] = gradedAt === undefined ? ["plain", ""] : outcome(gradedAt);
    setText(byId("grade"), text);
    byId("grade").dataset.tone = tone;
    const board = gradedAt ? `the board after move ${splitMoves(puzzle, gradedAt).length}` : "the start";
    setText(byId("graded-from"), gradedAt === undefined ? "" : `Played from ${board}.`);
  };
}

function describe({ verdict, reason, wrongAt }: Value<"grade">): string {
  return `${verdict}: ${reason}${wrongAt === null ? "" : `; it goes wrong at move ${wrongAt}`}`;
}
