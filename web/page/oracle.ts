// Answers questions, in a worker where they take time.
//
// An answer is kept under its question, and the page asks afresh each time that it draws itself. So a late
// answer can only ever be shown for the board that it is about.

import { toGrid } from "../package/index.js";
import { type Answer, answer, type Name, type Question, type Value } from "./questions.js";

/** Up to here, a table is ready within a frame or two. */
const MOST_QUICK_CELLS = 9;
/** Only ending a worker stops its search, and the next must build its tables again. So a search that is no longer wanted may run this long. */
const GRACE_MS = 2000;
const MOST_KEPT = 10_000;

export class Oracle {
  readonly #answers = new Map<string, Answer>();
  readonly #givenUp = new Set<string>();
  readonly #onChange: () => void;
  /** The open questions of this round, the most urgent first. */
  #wanted = new Map<string, Question>();
  #worker: Worker | undefined;
  #running: { key: string; since: number } | undefined;
  #patience: number | undefined;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Runs `draw`, then works on the first question that it left open. */
  round(draw: () => void): void {
    this.#wanted = new Map();
    if (this.#answers.size > MOST_KEPT) this.#answers.clear();
    draw();
    this.#proceed();
  }

  ask<N extends Name>(...question: Question<N>): Answer<Value<N>> {
    const key = JSON.stringify(question);
    if (!this.#answers.has(key)) {
      const general = question as unknown as Question;
      if (toGrid(general[1].start).flat().length <= MOST_QUICK_CELLS) this.#answers.set(key, answer(general));
      else this.#wanted.set(key, general);
    }
    return (this.#answers.get(key) ?? {}) as Answer<Value<N>>;
  }

  /** Spares a search whose result follows from another answer. */
  learn<N extends Name>(value: Value<N>, ...question: Question<N>): void {
    this.#answers.set(JSON.stringify(question), { value });
  }

  get state(): "idle" | "working" | "given-up" {
    return this.#next() ? "working" : this.#wanted.size > 0 ? "given-up" : "idle";
  }

  giveUp(): void {
    for (const key of this.#wanted.keys()) this.#givenUp.add(key);
    this.#stop();
    this.#onChange();
  }

  retry(): void {
    this.#givenUp.clear();
    this.#onChange();
  }

  #next(): [string, Question] | undefined {
    return [...this.#wanted].find(([key]) => !this.#givenUp.has(key));
  }

  #proceed(): void {
    clearTimeout(this.#patience);
    const next = this.#next();
    if (this.#running && this.#running.key !== next?.[0]) {
      const abandon = (): void => {
        this.#stop();
        this.#proceed();
      };
      this.#patience = window.setTimeout(abandon, this.#running.since + GRACE_MS - performance.now());
    } else if (!this.#running && next) {
      this.#running = { key: next[0], since: performance.now() };
      (this.#worker ??= this.#start()).postMessage(next[1]);
    }
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const finish = (answer: Answer): void => {
      if (this.#running) this.#answers.set(this.#running.key, answer);
      this.#running = undefined;
      this.#onChange();
    };
    worker.onmessage = ({ data }: MessageEvent<Answer>) => finish(data);
    worker.onerror = () => {
      this.#dismiss();
      finish({ error: "the search could not run: reload the page" });
    };
    return worker;
  }

  #stop(): void {
    this.#dismiss();
    this.#running = undefined;
  }

  #dismiss(): void {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
