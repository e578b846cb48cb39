import { init, scramble } from "../package/index.js";
import { readAddress } from "./address.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { boardPanel } from "./panels/board.js";
import { boardsPanel, showFields } from "./panels/boards.js";
import { drawPanel } from "./panels/draw.js";
import { gradePanel } from "./panels/grade.js";
import { scorePanel } from "./panels/score.js";
import { searchPanel } from "./panels/search.js";
import { solutionPanel } from "./panels/solution.js";
import { readPuzzle } from "./puzzle.js";

await init();

const [start = ""] = scramble({ distance: byId<HTMLInputElement>("moves").valueAsNumber });
const game = new Game({ start, target: "standard", metric: "single" });
// What the player asked for comes before what the page wants to know. A solution also gives the distances.
game.panels = [drawPanel, gradePanel, solutionPanel, scorePanel, boardPanel, boardsPanel, searchPanel].map(
  (panel) => panel(game),
);

function followAddress(): void {
  const typed = readAddress();
  const read = typed && readPuzzle(typed, typed.metric, "3x3");
  const isBroken = read !== undefined && !("metric" in read);
  if (read && !isBroken) game.resume(read, typeof history.state === "string" ? history.state : "");
  else game.goTo("");
  if (typed && isBroken) showFields(typed, read);
  byId("bad-link").hidden = !isBroken;
}

addEventListener("popstate", followAddress);
followAddress();
document.body.classList.add("ready");
