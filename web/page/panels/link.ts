// Copying the puzzle's link, and explaining one that is damaged.

import { byId, copy, onPress, setText } from "../dom.js";
import type { Game, Panel } from "../game.js";
import { linkTo } from "../link.js";

export function linkPanel(game: Game): Panel {
  onPress(byId("copy-link"), () => {
    const { puzzle, drafts } = game.state;
    const warning =
      Object.keys(drafts).length > 0 ? " It is the board’s link: what you typed is not set yet." : "";
    void copy(linkTo(puzzle), "the link").then((text) =>
      game.update({ receipt: { id: "link", text: text + warning } }),
    );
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
