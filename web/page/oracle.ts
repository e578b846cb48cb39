// Answers questions, in workers where they take time.
//
// An answer is kept under its question, and the page asks afresh each time that it draws itself. So a late
// answer can only ever be shown for the board that it is about.

import { Lane } from "./lane.js";
import { type Answer, answer, type Name, type Question, type Value } from "./questions.js";
import { cellsOf, sizeOf } from "./sizes.js";

/** Up to here, a table is ready within a frame or two. */
const MOST_QUICK_CELLS = 9;
const MOST_KEPT = 10_000;

/** Each kind of work has a worker of its own, so that it neither waits for another's search nor ends it. */
const WORKS = {
  board: ["solution", "estimate", "bestMoves"],
  replay: ["replay"],
  grade: ["reason", "mistake"],
  draw: ["draw", "farthest"],
} satisfies Record<string, Name[]>;

export type Work = keyof typeof WORKS;

export class Oracle {
  readonly #answers = new Map<string, Answer>();
  readonly #givenUp = new Set<string>();
  readonly #onChange: () => void;
  readonly #lanes = Object.values(WORKS).map((names: Name[]) => {
    const lane = new Lane((key, report) => {
      if (report === "searching") return this.#proceed();
      this.#answers.set(key, report);
      this.#onChange();
    });
    return { names, lane };
  });
  /** The unanswered questions of this round, the most urgent first. */
  #wanted = new Map<string, Question>();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Runs `draw`, then works on the questions that it left open. */
  round(draw: () => void): void {
    this.#wanted = new Map();
    if (this.#answers.size > MOST_KEPT) this.#answers.clear();
    draw();
    this.#proceed();
  }

  ask<N extends Name>(...question: Question<N>): Answer<Value<N>> {
    const key = keyOf(question);
    if (!this.#answers.has(key)) {
      const general = question as unknown as Question;
      if (cellsOf(sizeOf(general[1].start)) <= MOST_QUICK_CELLS) this.#answers.set(key, answer(general));
      else this.#wanted.set(key, general);
    }
    return this.recall<N>(...question);
  }

  /** The answer if it is known, with no search. */
  recall<N extends Name>(...question: Question<N>): Answer<Value<N>> {
    return (this.#answers.get(keyOf(question)) ?? {}) as Answer<Value<N>>;
  }

  /** Spares a search whose result follows from another answer. */
  learn<N extends Name>(value: Value<N>, ...question: Question<N>): void {
    this.#answers.set(keyOf(question), { value });
  }

  isGivenUp<N extends Name>(...question: Question<N>): boolean {
    return this.#givenUp.has(keyOf(question));
  }

  stateOf(work: Work): "idle" | "working" | "given-up" {
    const keys = this.#unanswered(WORKS[work]).map(([key]) => key);
    return keys.length === 0 ? "idle" : keys.every((key) => this.#givenUp.has(key)) ? "given-up" : "working";
  }

  /** This and `retry` take effect in the next round. */
  giveUp(work: Work): void {
    for (const [key] of this.#unanswered(WORKS[work])) this.#givenUp.add(key);
  }

  retry(work: Work): void {
    for (const [key] of this.#unanswered(WORKS[work])) this.#givenUp.delete(key);
  }

  #unanswered(names: Name[]): [string, Question][] {
    return [...this.#wanted].filter(([key, [name]]) => names.includes(name) && !this.#answers.has(key));
  }

  #proceed(): void {
    for (const { names, lane } of this.#lanes) {
      lane.proceed(
        new Map(this.#unanswered(names).filter(([key]) => !this.#givenUp.has(key))),
        this.#givenUp,
      );
    }
  }
}

function keyOf<N extends Name>(question: Question<N>): string {
  const [name, { start, target, metric }, ...details] = question as unknown as Question;
  return JSON.stringify([name, start, target, metric, details]);
}
