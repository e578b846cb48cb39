import { init, scramble } from "../package/index.js";
import { addressPanel, restored } from "./address.js";
import { byId, sentence, setText, showBoard } from "./dom.js";
import { Game } from "./game.js";
import { boardPanel } from "./panels/board.js";
import { boardsPanel } from "./panels/boards.js";
import { drawPanel } from "./panels/draw.js";
import { entryPanel } from "./panels/entry.js";
import { gradePanel } from "./panels/grade.js";
import { guidePanel } from "./panels/guide.js";
import { linkPanel } from "./panels/link.js";
import { scorePanel } from "./panels/score.js";
import { searchPanel } from "./panels/search.js";
import { solutionPanel } from "./panels/solution.js";
import { messageOf } from "./puzzle.js";
import { newState } from "./state.js";

const FIRST_DISTANCE = 16;

await init().catch((error: unknown) => {
  setText(byId("loading"), sentence(`this page cannot run: ${messageOf(error)}`));
  throw error;
});

const [start = ""] = scramble({ distance: FIRST_DISTANCE });
const game = new Game(restored(newState({ start, target: "standard", metric: "single" }, FIRST_DISTANCE)));
// The search's own panel comes after every one that asks a question.
const panels = [
  entryPanel,
  scorePanel,
  guidePanel,
  solutionPanel,
  boardPanel,
  gradePanel,
  drawPanel,
  boardsPanel,
  linkPanel,
  searchPanel,
  addressPanel,
];
game.panels = panels.map((panel) => panel(game));
game.update({});
document.body.classList.add("ready");
if (game.state.showsRoute) showBoard();
