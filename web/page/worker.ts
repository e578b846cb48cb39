import { init } from "../package/index.js";
import { answer, type Question } from "./questions.js";

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  init().then(() => postMessage(answer(data)), reportError);
});
