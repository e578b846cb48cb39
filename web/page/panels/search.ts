// Shows that the worker is busy, and lets it be stopped.

import { byId, onPress, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";

export function searchPanel({ oracle }: Game): Panel {
  const [search, button] = [byId("search"), byId("give-up")];
  onPress(button, () => (oracle.state === "working" ? oracle.giveUp() : oracle.retry()));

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
