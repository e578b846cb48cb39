// The puzzle in the address. It stands after the #, so no host needs to know of it.

import { type Metric, toGrid } from "../package/index.js";
import { NAMED_TARGETS, type Puzzle } from "./puzzle.js";

export function addressOf({ start, target, metric }: Puzzle): string {
  // None of these characters is escaped in an address, or cut off the end of a link.
  const plain = (board: string): string => (NAMED_TARGETS.includes(board) ? board : toGrid(board).join("/"));
  return `#start=${plain(start)}&target=${plain(target)}${metric === "multi" ? "&metric=multi" : ""}`;
}

/** What the address says, unchecked, if it names a start. */
export function readAddress(): { start: string; target: string; metric: Metric } | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const start = fields.get("start");
  if (start === null) return undefined;
  return {
    start,
    target: fields.get("target") ?? "",
    metric: fields.get("metric") === "multi" ? "multi" : "single",
  };
}
