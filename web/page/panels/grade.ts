// Grading a pasted solution of the start.

import { byId, onSubmit, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import type { Question } from "../questions.js";

export function gradePanel(game: Game): Panel {
  const field = byId<HTMLTextAreaElement>("answer");
  const directions = byId<HTMLSelectElement>("directions");
  let question: Question<"grade"> | undefined;

  onSubmit(byId("grader"), () => {
    question = ["grade", game.puzzle, field.value, directions.value as "any" | "any-tile"];
    game.draw();
  });
  byId("grader").addEventListener("input", () => {
    question = undefined;
    game.draw();
  });

  return () => {
    if (question?.[1] !== game.puzzle) question = undefined;
    const { value: grade, error } = question ? game.oracle.ask<"grade">(...question) : {};
    setText(byId("grade"), sentence(grade ? `${grade.verdict}: ${grade.reason}` : (error ?? "")));
    byId("grade").dataset.tone = grade?.verdict === "optimal" || grade?.verdict === "solved" ? "good" : "bad";
  };
}
