import { init } from "../package/index.js";
import type { Report } from "./lane.js";
import { answer, prepare, type Question } from "./questions.js";

const report: (report: Report) => void = (report) => postMessage(report);

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  init()
    .then(() => {
      prepare(data[1]);
      report("searching");
      report(answer(data));
    })
    .catch(reportError);
});
