// One worker, which answers a question at a time.

import type { Answer, Question } from "./questions.js";

/** Only ending a worker stops its search, and the next must build its tables again. So a search that is no longer wanted may run this long. */
const GRACE_MS = 2000;

/** What a worker says: that it has its tables, and then its answer. */
export type Report = "searching" | Answer;

export class Lane {
  readonly #onReport: (key: string, report: Report) => void;
  #worker: Worker | undefined;
  /** It has no time while its tables are being built, and cannot be stopped then. */
  #running: { key: string; since?: number } | undefined;
  #patience: number | undefined;

  constructor(onReport: (key: string, report: Report) => void) {
    this.#onReport = onReport;
  }

  /** Goes on with its search if that is among the `open` ones, and else turns to the first of them. */
  proceed(open: Map<string, Question>, givenUp: Set<string>): void {
    clearTimeout(this.#patience);
    const [running, [next]] = [this.#running, open];
    if (running?.since !== undefined && !open.has(running.key)) {
      const abandon = (): void => {
        this.#dismiss();
        this.proceed(open, givenUp);
      };
      const grace = givenUp.has(running.key) ? 0 : running.since + GRACE_MS - performance.now();
      this.#patience = window.setTimeout(abandon, grace);
    } else if (!running && next) {
      this.#running = { key: next[0] };
      (this.#worker ??= this.#start()).postMessage(next[1]);
    }
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      const key = this.#running?.key ?? "";
      this.#running = data === "searching" ? { key, since: performance.now() } : undefined;
      this.#onReport(key, data);
    };
    worker.onerror = () => {
      const key = this.#running?.key ?? "";
      this.#dismiss();
      this.#onReport(key, { error: "the search could not run: reload the page" });
    };
    return worker;
  }

  #dismiss(): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }
}
