// Grading a pasted solution.

import { byId, onChoose, onPress, onSubmit, sentence, setText, setValue } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { after, splitMoves } from "../moves.js";
import type { Question, Value } from "../questions.js";
import type { Directions, State } from "../state.js";

interface Outcome {
  tone: "plain" | "good" | "bad";
  text: string;
  solvesIfSwapped?: boolean;
}

export function gradePanel(game: Game): Panel {
  const field = byId<HTMLTextAreaElement>("answer");
  const directions = byId<HTMLSelectElement>("directions");
  const from = byId<HTMLSelectElement>("grades-from");

  const change = (changes: Partial<State>): void => game.update({ ...changes, gradedAt: undefined });

  /** The steps to the board that an answer is played from. A game that is over has only its past to grade. */
  function origin(): string {
    const { gradesFrom, route } = game.state;
    if (gradesFrom === "start") return "";
    return game.isOver ? game.steps.slice(0, route?.from ?? 0) : game.steps;
  }

  field.addEventListener("input", () => change({ answer: field.value }));
  onChoose(directions, (value) => change({ directions: value as Directions }));
  onChoose(from, (value) => change({ gradesFrom: value as State["gradesFrom"] }));
  onSubmit(byId("grader"), () => {
    game.oracle.retry();
    game.update({ gradedAt: origin() });
  });
  onPress(byId("regrade"), () => {
    directions.focus();
    game.update({ directions: game.state.directions === "any" ? "any-tile" : "any" });
  });

  /** The grade from the board after `steps`. */
  function outcome(steps: string): Outcome {
    const { puzzle, answer, directions } = game.state;
    const question: Question<"grade"> = ["grade", after(puzzle, steps), answer, directions];
    const { value: grade, error } = game.oracle.ask<"grade">(...question);
    if (error !== undefined) return { tone: "bad", text: sentence(error) };
    if (!grade) {
      const text = game.oracle.isGivenUp<"grade">(...question) ? "Given up. Grade tries again." : "Grading…";
      return { tone: "plain", text };
    }
    const tone = ["optimal", "solved"].includes(grade.verdict) ? "good" : "bad";
    return { tone, text: sentence(describe(grade)), solvesIfSwapped: grade.solvesIfSwapped };
  }

  return () => {
    const { puzzle, answer, gradedAt, gradesFrom } = game.state;
    setValue(field, answer);
    [directions.value, from.value] = [game.state.directions, gradesFrom];

    const { tone, text, solvesIfSwapped }: Outcome =
      gradedAt === undefined ? { tone: "plain", text: "" } : outcome(gradedAt);
    setText(byId("grade"), text);
    byId("grade").dataset.tone = tone;
    const board = gradedAt ? `the board after move ${splitMoves(puzzle, gradedAt).length}` : "the start";
    setText(byId("graded-from"), gradedAt === undefined ? "" : `Played from ${board}.`);
    byId("regrade").hidden = !solvesIfSwapped;
    setText(
      byId("regrade"),
      `Grade as where the ${directions.value === "any" ? "tile slides" : "blank goes"}`,
    );
  };
}

function describe({ verdict, reason, wrongAt }: Value<"grade">): string {
  return `${verdict}: ${reason}${wrongAt === null ? "" : `; it goes wrong at move ${wrongAt}`}`;
}
