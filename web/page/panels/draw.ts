// Drawing a new puzzle, and choosing the size and the metric.

import { apply, type Metric, toGrid } from "../../package/index.js";
import { byId, countOfMoves, onSubmit, sentence, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { metricsOf, NAMED_TARGETS, type Puzzle, sizeOf, SIZES } from "../puzzle.js";

export function drawPanel(game: Game): Panel {
  const size = byId<HTMLSelectElement>("size");
  const metric = byId<HTMLSelectElement>("metric");
  const slider = byId<HTMLInputElement>("moves");
  /** Kept apart from the slider, which a small size cuts short. */
  let moves = slider.valueAsNumber;
  /** A draw under way. It lapses if another puzzle is opened first. */
  let order: { over: Puzzle; model: Puzzle; moves: number; seed: number } | undefined;

  /** A solved puzzle in the chosen size, with as much of the present one as fits. */
  function model(): Puzzle {
    const { puzzle } = game;
    const fits = size.value === sizeOf(puzzle.start) || NAMED_TARGETS.includes(puzzle.target);
    const target = fits ? puzzle.target : "standard";
    const start = apply(toGrid(target, { size: size.value }), "");
    return {
      start,
      target,
      metric: metricsOf(size.value).includes(puzzle.metric) ? puzzle.metric : "single",
    };
  }

  function draw(): void {
    order = { over: game.puzzle, model: model(), moves, seed: Math.floor(Math.random() * 2 ** 32) };
    game.draw();
  }

  size.append(...SIZES.map((size) => new Option(size.replace("x", " × "), size)));
  size.addEventListener("change", draw);
  onSubmit(byId("draw"), draw);
  metric.addEventListener("change", () => game.open({ ...game.puzzle, metric: metric.value as Metric }));
  slider.addEventListener("input", () => {
    moves = slider.valueAsNumber;
    game.draw();
  });

  return () => {
    if (order?.over !== game.puzzle) order = undefined;
    const drawn = order && game.oracle.ask("draw", order.model, order.moves, order.seed);
    const start = drawn?.value?.[0];
    if (order && start) {
      const puzzle = { ...order.model, start };
      order = undefined;
      queueMicrotask(() => game.open(puzzle));
      return;
    }
    setText(byId("draw-error"), sentence(drawn?.error ?? ""));

    size.value = sizeOf((order?.model ?? game.puzzle).start);
    metric.value = game.puzzle.metric;
    metric.disabled = metricsOf(size.value).length === 1;
    byId("metric-note").hidden = !metric.disabled;
    slider.max = String(game.oracle.ask("farthest", model()).value ?? slider.max);
    slider.valueAsNumber = moves;
    setText(byId("moves-shown"), countOfMoves(slider.valueAsNumber));
  };
}
