// Drawing a new puzzle, and choosing the size and the metric.

import { type Metric, toGrid } from "../../package/index.js";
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
import { inMetric, NAMED_TARGETS, type Puzzle, written } from "../puzzle.js";
import { farthestSearched } from "../questions.js";
import { isComplete, metricsOf, sizeOf, SIZES } from "../sizes.js";
import { SHUFFLED } from "../state.js";

export function drawPanel(game: Game): Panel {
  const sizes = byId<HTMLSelectElement>("size");
  const metrics = byId<HTMLSelectElement>("metric");
  const slider = byId<HTMLInputElement>("moves");

  /** That of the draw under way, or else of the board. */
  const chosenSize = (): string => sizeOf((game.state.order?.model ?? game.state.puzzle).start);

  /** A solved puzzle of `size`, with as much of the present one as fits. */
  function model(size: string): Puzzle {
    const { puzzle } = game.state;
    const target =
      size === sizeOf(puzzle.start) || NAMED_TARGETS.includes(puzzle.target) ? puzzle.target : "standard";
    return inMetric({ start: written(toGrid(target, { size })), target }, puzzle.metric);
  }

  function draw(size: string, leavesForm: boolean): void {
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
  slider.addEventListener("input", () => {
    const isShuffled = slider.value === slider.max && !isComplete(chosenSize());
    game.update({ moves: isShuffled ? SHUFFLED : slider.valueAsNumber });
  });

  return () => {
    setText(byId("draw-error"), sentence(deliver()));
    byId("again").hidden = !game.isOver;
    const size = chosenSize();
    const offered = [...new Set([...SIZES, size])];
    if (offered.join() !== [...sizes.options].map(({ value }) => value).join()) {
      sizes.replaceChildren(...offered.map((size) => new Option(size.replace("x", " × "), size)));
    }
    sizes.value = size;
    metrics.value = model(size).metric;
    metrics.disabled = metricsOf(size).length === 1;
    byId("metric-note").hidden = !metrics.disabled;

    // On a large size, the last stop is a shuffled board.
    const last = isComplete(size)
      ? game.oracle.ask("farthest", model(size)).value
      : farthestSearched(size) + 1;
    slider.max = String(last ?? slider.max);
    slider.valueAsNumber = game.state.moves;
    slider.ariaValueText =
      slider.value === slider.max && !isComplete(size) ? "shuffled" : countOfMoves(slider.valueAsNumber);
    setText(byId("moves-shown"), slider.ariaValueText);
  };
}
