// Copying the puzzle's link, and explaining one that is damaged.

import { byId, copy, onPress, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { linkTo } from "../link.js";

export function linkPanel(game: Game): Panel {
  onPress(byId("copy-link"), () => {
    void copy(linkTo(game.state.puzzle)).then((text) => game.update({ receipt: { id: "link", text } }));
  });

  return () => {
    const { badLink, receipt } = game.state;
    setText(byId("link-copied"), receipt?.id === "link" ? receipt.text : "");
    byId("bad-link").hidden = !badLink;
    setText(
      byId("bad-link"),
      badLink ? `This is not the link’s puzzle. The link is damaged: ${badLink.reason}.` : "",
    );
  };
}
