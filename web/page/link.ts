// A puzzle as a link. It stands after the #, so no host needs to know of it.

import { toGrid } from "../package/index.js";
import { NAMED_TARGETS, type Puzzle, readPuzzle } from "./puzzle.js";
import { sizeOf } from "./sizes.js";
import type { BadLink } from "./state.js";

const NAMES = ["size", "metric", "target", "start"];
const SIZE = /^\d+x\d+$/i;
/** What other sites add to a link. */
const TRACKING = /^(utm_\w+|\w*clid)$/;
/** What a sentence leaves at the end of a link. */
const PUNCTUATION = /[\s.,;:!?)\]>"']$/;
const MOST_PUNCTUATION = 3;

export function linkTo({ start, target, metric }: Puzzle): string {
  // None of these characters is escaped in an address, or cut off the end of a link.
  const plain = (board: string): string => (NAMED_TARGETS.includes(board) ? board : toGrid(board).join("/"));
  // With the size first and the start last, a link that is cut short is no other puzzle.
  const fields = `size=${sizeOf(start)}&metric=${metric}&target=${plain(target)}&start=${plain(start)}`;
  return Object.assign(new URL(location.href), { search: "", hash: fields }).href;
}

/** The puzzle that the address names, or why it names none that is sure. With no fields, it is undefined. */
export function readAddress(): Puzzle | BadLink | undefined {
  const query = /[?&](start|target|metric)=/i.test(location.search) ? location.search : "";
  const fields = [query, location.hash].flatMap((part) => [
    ...new URLSearchParams(part.slice(1).replaceAll("&amp;", "&")),
  ]);
  const own = fields
    .map(([name, value]): Field => [name.toLowerCase(), value])
    .filter(([name]) => !TRACKING.test(name));
  return own.length === 0 ? undefined : readLeniently(own, MOST_PUNCTUATION);
}

type Field = [name: string, value: string];

/** A board may end in a full stop, so one is dropped only from a link that fails with it. */
function readLeniently(fields: Field[], tries: number): Puzzle | BadLink {
  const [read, [name, value] = ["", ""]] = [readFields(fields), fields.at(-1)];
  if (!("reason" in read) || tries === 0 || !PUNCTUATION.test(value)) return read;
  const again = readLeniently(fields.with(-1, [name, value.slice(0, -1)]), tries - 1);
  return "reason" in again ? read : again;
}

function readFields(fields: Field[]): Puzzle | BadLink {
  const named = new Map(fields);
  const typed = { start: named.get("start") ?? "", target: named.get("target") ?? "" };
  const asked = named.get("metric")?.toLowerCase() ?? "single";
  const metric = asked === "multi" ? asked : "single";
  const bad = (reason: string, mistakes = {}): BadLink => ({ reason, metric, typed, mistakes });
  for (const [name, value] of fields) {
    if (!NAMES.includes(name))
      return bad(`it has “${name.slice(0, 40)}”, which is not one of ${NAMES.join(", ")}`);
    if (value !== named.get(name)) return bad(`it gives the ${name} twice`);
    if (value.trim() === "") return bad(`its ${name} is empty`);
  }
  if (!named.has("start")) return bad("it has no start");
  if (asked !== metric) return bad("its metric is neither single nor multi");
  const read = readPuzzle(
    typed,
    { size: SIZE.exec(named.get("size") ?? "")?.[0], metric },
    named.has("target"),
  );
  if (!("metric" in read))
    return bad(`in its ${read.start ? "start" : "target"}, ${read.start ?? read.target}`, read);
  const size = sizeOf(read.start);
  if ((named.get("size")?.toLowerCase() ?? size) !== size)
    return bad(`its start is ${size}, which is not its size`);
  return read;
}
