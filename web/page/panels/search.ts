// Shows that a worker is busy, and lets it be stopped.

import { byId, onPress, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";

export function searchPanel(game: Game): Panel {
  const { oracle } = game;
  const [search, button] = [byId("search"), byId("give-up")];
  onPress(button, () => {
    if (oracle.state === "working") oracle.giveUp();
    else oracle.retry();
    // With a draw dropped, the controls show the board's own size again.
    game.update({ order: undefined, isPlaying: false });
  });

  return () => {
    const { state } = oracle;
    if (state === "idle" && document.activeElement === button) byId("board").focus();
    search.dataset.state = state;
    setText(
      byId("search-text"),
      { idle: "", working: "Searching…", "given-up": "The search was given up." }[state],
    );
    setText(button, state === "given-up" ? "Try again" : "Give up");
  };
}
