// Grading a pasted solution of the start.

import { byId, onSubmit, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import type { Question } from "../questions.js";

export function gradePanel(game: Game): Panel {
  const field = byId<HTMLTextAreaElement>("answer");
  const directions = byId<HTMLSelectElement>("directions");
  const notation = byId<HTMLSelectElement>("notation");
  let question: Question<"grade"> | undefined;

  function forget(): void {
    question = undefined;
    game.draw();
  }

  onSubmit(byId("grader"), () => {
    question = ["grade", game.puzzle, field.value, directions.value as "any" | "any-tile"];
    game.draw();
  });
  byId("grader").addEventListener("input", forget);
  // A solution that was copied from this page must read back as it was meant.
  notation.addEventListener("change", () => {
    if (notation.value === "numbers") return;
    directions.value = notation.value.startsWith("tile") ? "any-tile" : "any";
    forget();
  });

  return () => {
    if (question?.[1] !== game.puzzle) question = undefined;
    const { value: grade, error } = question ? game.oracle.ask<"grade">(...question) : {};
    setText(byId("grade"), sentence(grade ? `${grade.verdict}: ${grade.reason}` : (error ?? "")));
    byId("grade").dataset.tone = grade?.verdict === "optimal" || grade?.verdict === "solved" ? "good" : "bad";
  };
}
