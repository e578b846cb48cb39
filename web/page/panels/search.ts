// Shows that a worker is busy, wherever its answer is awaited, and lets it be stopped.

import { byId, element, onPress, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import type { Work } from "../oracle.js";

const PLACES: [id: string, Work][] = [
  ["search", "board"],
  ["route-search", "board"],
  ["grade-search", "grade"],
];

export function searchPanel(game: Game): Panel {
  const notices = PLACES.map(([id, work]) => notice(game, byId(id), work));
  return () => notices.forEach((draw) => draw());
}

function notice(game: Game, place: HTMLElement, work: Work): Panel {
  const [{ oracle }, text, button] = [game, element("span"), element("button")];
  text.id = `${place.id}-text`;
  Object.assign(button, { id: `${place.id}-button`, type: "button", className: "quiet" });
  place.append(text, button);
  onPress(button, () => {
    oracle[oracle.stateOf(work) === "working" ? "giveUp" : "retry"](work);
    game.update({ isPlaying: false });
  });

  return () => {
    const state = oracle.stateOf(work);
    if (state === "idle" && document.activeElement === button) byId("board").focus({ preventScroll: true });
    place.dataset.state = state;
    setText(text, { idle: "", working: "Searching…", "given-up": "Given up." }[state]);
    setText(button, state === "given-up" ? "Try again" : "Give up");
  };
}
