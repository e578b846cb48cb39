// Drawing a new puzzle, and choosing the size and the metric.

import type { Metric } from "../../package/index.js";
import {
  byId,
  countOfMoves,
  holding,
  onChoose,
  onPress,
  onSubmit,
  sentence,
  setText,
  showBoard,
} from "../dom.js";
import type { Game, Panel } from "../game.js";
import { modelOf, type Puzzle } from "../puzzle.js";
import { farthestSearched } from "../questions.js";
import { isComplete, shown, sizeOf, SIZES } from "../sizes.js";
import { SHUFFLED } from "../state.js";

export function drawPanel(game: Game): Panel {
  const sizes = byId<HTMLSelectElement>("size");
  const metrics = byId<HTMLSelectElement>("metric");
  const slider = byId<HTMLInputElement>("moves");

  /** That of the draw under way, or else of the board. */
  const chosenSize = (): string => sizeOf((game.state.order?.model ?? game.state.puzzle).start);

  const model = (size: string): Puzzle => modelOf(game.state.puzzle, size);
  let wasOver = game.isOver;

  function draw(size: string, leavesForm: boolean): void {
    game.oracle.retry("draw");
    const seed = Math.floor(Math.random() * 2 ** 32);
    game.update({ order: { model: model(size), moves: game.state.moves, seed, leavesForm } });
  }

  /** Opens the puzzle that has been drawn, once this round is over. */
  function deliver(): string {
    const { order } = game.state;
    const { value: [start] = [], error = "" } = order
      ? game.oracle.ask("draw", order.model, order.moves, order.seed)
      : {};
    queueMicrotask(() => {
      if (!order || !start || game.state.order !== order) return;
      holding(sizes, () => game.open({ ...order.model, start }));
      if (order.leavesForm) showBoard();
    });
    return error;
  }

  onChoose(sizes, (size) => draw(size, false));
  onChoose(metrics, (metric) => game.changeMetric(metric as Metric));
  onSubmit(byId("draw"), () => draw(chosenSize(), true));
  onPress(byId("again"), () => {
    byId("board").focus({ preventScroll: true });
    draw(chosenSize(), true);
  });
  onPress(byId("draw-stop"), () => {
    game.oracle.giveUp("draw");
    byId("draw-button").focus();
    // With the draw dropped, the controls show the board's own size again.
    game.update({ order: undefined });
  });
  slider.addEventListener("input", () => {
    const isShuffled = slider.value === slider.max && !isComplete(chosenSize());
    game.update({ moves: isShuffled ? SHUFFLED : slider.valueAsNumber });
  });

  return () => {
    setText(byId("draw-error"), sentence(deliver()));
    const isDrawing = game.oracle.stateOf("draw") === "working";
    setText(byId("draw-button"), isDrawing ? "Drawing…" : "Draw a puzzle");
    setText(byId("again"), isDrawing ? "Drawing…" : "New puzzle");
    byId("again").hidden = !game.isOver;
    byId("draw-stop").hidden = !isDrawing;
    if (game.isOver && !wasOver) byId("again").focus({ preventScroll: true });
    wasOver = game.isOver;
    const size = chosenSize();
    const offered = [...new Set([...SIZES, size])];
    if (offered.join() !== [...sizes.options].map(({ value }) => value).join()) {
      sizes.replaceChildren(...offered.map((size) => new Option(shown(size), size)));
    }
    sizes.value = size;
    metrics.value = game.state.puzzle.metric;

    // On a large size, the last stop is a shuffled board.
    const last = isComplete(size)
      ? game.oracle.ask("farthest", model(size)).value
      : farthestSearched(model(size)) + 1;
    slider.max = String(last ?? slider.max);
    slider.valueAsNumber = game.state.moves;
    slider.ariaValueText =
      slider.value === slider.max && !isComplete(size) ? "shuffled" : countOfMoves(slider.valueAsNumber);
    setText(byId("moves-shown"), slider.ariaValueText);
  };
}
