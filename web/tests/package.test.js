// The package against the program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, describe, test } from "node:test";

import * as tilebase from "tilebase-wasm";

import { program } from "./common.js";

const {
  apply,
  check,
  countSolutions,
  distance,
  distances,
  estimate,
  isSolvable,
  nextMoves,
  scramble,
  solve,
  toGrid,
} = tilebase;
const [START, TARGET] = ["12345678.", "123.46758"];

assert.throws(() => distance(START), /await init\(\)/);
await Promise.all([tilebase.init(), tilebase.default()]);

const tables = mkdtempSync(path.join(tmpdir(), "tilebase-"));
after(() => rmSync(tables, { recursive: true }));
const run = (words, input) => program(words, input, { TILEBASE_DIR: tables });
const cellsOf = (boards, size) => Uint8Array.from(boards.flatMap((board) => toGrid(board, { size }).flat()));

for (const size of ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5", "5x2", "4x4"]) {
  for (const metric of size === "4x4" ? ["single"] : ["single", "multi"]) {
    describe(`${size} in the ${metric} metric agrees with the program`, () => {
      const [options, flags] = [{ size, metric }, ["--size", size, "--metric", metric]];
      if (size === "2x5") run(["generate", ...flags]);
      const count = { "2x2": 10, "4x4": 6 }[size] ?? 150;
      const draw = (...more) =>
        run(["scramble", ...flags, "--count", count, "--seed", 7, "--style", "slash", ...more]);
      const solvable = draw("--pairs", ...(size === "4x4" ? ["--distance", "20..36"] : []));
      const lines = [...solvable, ...draw("--pairs", "--unsolvable")];
      const pairs = lines.map((line) => line.split(/[\t,]/));
      const expected = run(["batch", ...flags], lines.join("\n")).map(Number);

      test("on distances", () => {
        assert.equal(expected.length, 2 * count);
        assert.deepEqual(
          pairs.map((pair) => distance(...pair, options) ?? -1),
          expected,
        );
        assert.deepEqual(
          pairs.map((pair) => isSolvable(...pair)),
          expected.map((moves) => moves >= 0),
        );
        const [starts, targets] = [0, 1].map((side) =>
          cellsOf(
            pairs.map((pair) => pair[side]),
            size,
          ),
        );
        assert.deepEqual(distances(starts, targets, options), Int16Array.from(expected));
      });

      test("on solutions", () => {
        for (const [index, notation] of ["blank", "words", "tile", "tile-words", "numbers"].entries()) {
          const [pair, how] = [pairs[index], { ...options, notation, order: "urld" }];
          const ask = (...more) =>
            run(["solve", ...pair, ...flags, "--notation", notation, "--order", "urld", ...more]);
          const moves = solve(...pair, how);
          assert.deepEqual([moves], ask());
          assert.deepEqual(nextMoves(...pair, how), ask("--next"));
          assert.equal(countSolutions(...pair, options), ask("--all").length);
          assert.deepEqual(toGrid(apply(pair[0], moves, { notation })), toGrid(pair[1]));
          const grade = check(...pair, { ...options, notation, moves });
          assert.deepEqual([grade.verdict, grade.played], ["optimal", expected[index]]);
        }
      });

      test("on seeds", () => {
        const seed = 2n ** 64n - 3n;
        const draws = [
          [{}, []],
          [{ unsolvable: true, target: "snail" }, ["--unsolvable", "--target", "snail"]],
          [{ distance: [3, 5] }, ["--distance", "3..5"]],
        ];
        for (const [more, words] of draws) {
          assert.deepEqual(
            scramble(4, { ...options, ...more, seed, style: "spaced" }),
            run(["scramble", ...flags, ...words, "--count", 4, "--seed", seed, "--style", "spaced"]),
          );
        }
      });
    });
  }
}

test("a board may be text or arrays, and the target may be left out", () => {
  const rows = [
    [1, 2, 3],
    [0, 4, 6],
    [7, 5, 8],
  ];
  const spellings = [
    TARGET,
    "1 2 3\n_ 4 6\n7 5 8",
    rows,
    rows.flat(),
    rows.flat().map((tile) => tile || null),
  ];
  for (const board of [...spellings, Int32Array.from(rows.flat()), rows.map((row) => Uint8Array.from(row))]) {
    assert.deepEqual(
      [distance(START, board), distance(board), distance(board, { metric: "single" })],
      [3, 3, 3],
    );
  }
  assert.equal(distance([1, 2, 3, 4, 0, 5], { size: [2, 3] }), 1);
  assert.equal(solve("283104765", "snail", { notation: "words" }), "Up Left Down Right");
  assert.deepEqual(toGrid("snail", { size: "2x3" }), [
    [1, 2, 3],
    [0, 5, 4],
  ]);
});

test("an unsolvable pair and equal boards have Python's answers", () => {
  const answers = (start) =>
    [distance, solve, nextMoves, countSolutions, isSolvable].map((ask) => ask(start));
  assert.deepEqual(answers("21345678."), [null, null, null, 0, false]);
  assert.deepEqual(answers(START), [0, "", [], 1, true]);
  assert.equal(check("21345678.", { moves: -1 }).verdict, "optimal");
});

test("a grade has every field", () => {
  assert.deepEqual(check(START, TARGET, { moves: "udlul" }), {
    verdict: "solved",
    passed: true,
    reason: "5 moves, 2 wasted; the first wasteful one is move 1",
    distance: 3,
    least: 3,
    most: 3,
    played: 5,
    wasted: 2,
    remaining: 0,
    mistake: 1,
    fault: null,
    solvesIfSwapped: false,
  });
  assert.equal(check(START, TARGET, { moves: [8, 5, 4], notation: "any" }).verdict, "optimal");
  assert.equal(check(START, TARGET, { moves: "l?" }).fault, "unreadable");
});

test("a grade searches only for what is read", () => {
  // A search of this board would outlast any patience.
  assert.equal(check("0c9dfbae37254861", { moves: "banana" }).mistake, 1);
  const grade = check("fe169b4c0a73d852", { moves: "ud" });
  assert.deepEqual([grade.verdict, grade.distance, grade.least], ["unsolved", 52, 52]);
});

test("tiles may have labels, which may repeat, and a target free cells", () => {
  const labels = true;
  assert.equal(distance("211/212/33.", "111/222/33.", { labels }), 8);
  assert.equal(
    distance(
      [
        ["A", "*", null],
        ["*", "B", "*"],
      ],
      "B??/?A?",
      { labels },
    ),
    7,
  );
  assert.equal(solve([0, 1, 2, 3, 4, 5, 6, 8, 7], { labels, blank: 8, notation: "numbers" }), "7");
  assert.equal(check("ABC/DEF/.GH", { labels, moves: ["G", "H"], notation: "any" }).verdict, "optimal");
  assert.deepEqual([...distances(Uint8Array.of(1, 1, 1, 2, 2, 2, 0, 3, 3), { labels })], [2]);
  assert.throws(() => distance("112345670"), /labels: true/);
  assert.throws(() => distance(["New York", "Rome", "San Jose", "."], { labels }), /is no label/);
  assert.equal(distance([0, 1, 2, 3, 4, 5, 6, null, 7], [0, 1, 2, 3, 4, 5, 6, 7, null], { labels }), 1);
  assert.equal(
    solve(["e\u0301", "❤️", null, "\\"], "\u00e9❤️/\\.", { labels, size: 2, notation: "numbers" }),
    "\\",
  );
  assert.equal(tilebase.apply("AB/.C", "r", { labels }), "A B/C .");
  assert.deepEqual(toGrid("a bb/. a", { labels }), [
    ["a", "bb"],
    [".", "a"],
  ]);
  const levels = scramble(3, { labels, target: "AAB/ABB/CC.", distance: 12, seed: 1, style: "compact" });
  assert.deepEqual(
    levels,
    run("scramble --labels --target AAB/ABB/CC. --distance 12 --count 3 --seed 1".split(" ")),
  );
  assert.equal(distance("OBYGR/YGRGG/OBYWR/WYWO./WBORB", "?????/?BWW?/?YYR?/?OYY?/?????", { labels }), 27);
  // 58 choose 29.
  assert.throws(() => countSolutions(".".padEnd(900, "a"), { labels }), /30067266499541040 solutions/);
});

test("each kind of order, and any, gives the program's solution", () => {
  for (const order of ["dlru", "udlr", "dlur", "any"]) {
    assert.deepEqual(
      [solve("fe169b4c0a73d852", { order })],
      run(["solve", "fe169b4c0a73d852", "--order", order]),
    );
  }
});

test("too little memory is an error, and no trap", () => {
  const module = JSON.stringify(new URL("../dist/package/index.js", import.meta.url).href);
  const script = `const { init, distance } = await import(${module});
    await init();
    try { distance("fe169b4c0a73d852"); } catch (error) { console.log(error.message); }`;
  for (const pages of [100, 200, 400]) {
    const flags = [`--wasm-max-mem-pages=${pages}`, "--input-type=module", "--eval", script];
    assert.match(execFileSync(process.execPath, flags).toString(), /refuses the memory/);
  }
});

test("a long batch takes any integers, and one target for all", () => {
  const boards = scramble(10_000, { seed: 1 });
  const expected = Int16Array.from(run(["batch", "--target", TARGET], boards.join("\n")));
  const starts = cellsOf(boards);
  for (const target of [TARGET, toGrid(TARGET), cellsOf([TARGET])]) {
    assert.deepEqual(distances(starts, target), expected);
  }
  assert.deepEqual(distances(Int32Array.from(starts), TARGET), expected);
  assert.deepEqual(distances(new Uint8Array()), new Int16Array());
  starts[9 * 9000] = 77;
  assert.throws(() => distances(starts), /^Error: pair 9000: there is no tile 77/);
});

test("larger boards have the program's answers and estimates", () => {
  for (const size of ["3x4", "2x6", "5x5", "3x7", "20x20"]) {
    const [board] = scramble({ size, seed: 1 });
    assert.deepEqual([board], run(["scramble", "--size", size, "--seed", 1]));
    const { least, most, moves } = tilebase.estimate(board);
    const bounds = least === most ? most : `${least}..${most}`;
    assert.deepEqual(
      [`${bounds} ${moves}`],
      run(["batch", "--target", "standard", "--estimate", "--solve"], board),
    );
    if (toGrid(board).flat().length > 12) continue;
    const exact = solve(board);
    assert.ok(least <= exact.length && exact.length <= most && distance(board) === exact.length);
    assert.deepEqual(toGrid(apply(board, exact)), toGrid("standard", { size }));
  }
  const near = scramble(3, { size: "5x5", distance: 30, seed: 1 });
  assert.deepEqual(distances(cellsOf(near), { size: "5x5" }), Int16Array.of(30, 30, 30));
  assert.equal(tilebase.estimate(scramble({ size: "9x9", unsolvable: true })[0]), null);
});

test("12 cells are drawn at a distance with no table", () => {
  for (const [size, moves] of [
    ["3x4", 1],
    ["3x4", 44],
    ["6x2", 9],
    ["2x6", 60],
  ]) {
    const boards = scramble(2, { size, distance: moves, seed: 1 });
    assert.deepEqual(run(["batch", "--target", "standard"], boards.join("\n")), [`${moves}`, `${moves}`]);
  }
});

test("what is not proved throws Undecided, but never from check", () => {
  const [far] = scramble({ size: "6x6", seed: 1 });
  const { least, most, moves } = tilebase.estimate(far, { effort: 0 });
  for (const ask of [distance, solve, nextMoves, countSolutions]) {
    assert.throws(() => ask(far, { effort: 0 }), tilebase.Undecided);
    assert.throws(() => ask(far, { effort: 0 }), { name: "Undecided", least, most });
  }
  const grade = check(far, { moves, effort: 0 });
  assert.deepEqual([grade.verdict, grade.distance, grade.least, grade.most], ["solved", null, least, most]);
});

test("check reads any form, and finds it in a reply", () => {
  const extract = "<a>(.*?)</a>";
  assert.equal(check(TARGET, { moves: "Right Down Right", size: 3 }).verdict, "optimal");
  assert.equal(check(TARGET, { moves: "<a>u</a> No.\n<a>r\nd\nr</a>", extract }).verdict, "optimal");
  assert.equal(check(TARGET, { moves: "rdr", extract }).fault, "missing");
  assert.throws(() => check(TARGET, { moves: "rdr", extract: "(" }), /^Error: extract: /);
  assert.throws(() => check(TARGET, { moves: "rdr", extract: /r/ }), TypeError);
});

test("scrambles differ without a seed", () => {
  assert.notDeepEqual(scramble(5), scramble(5));
  assert.equal(distance(scramble({ distance: "max" })[0]), 31);
});

test("pushes are counted on any size, as the program counts them with no table", () => {
  const metric = "multi";
  for (const size of ["3x5", "4x4", "7x7"]) {
    const [near] = scramble({ size, metric, distance: 9, seed: 1 });
    const [far] = scramble({ size, seed: 1 });
    const { least, most } = estimate(far, { metric });
    const bounds = least === most ? `${most}` : `${least}..${most}`;
    assert.deepEqual(
      [distance(near, { metric }), [bounds]],
      [9, run(["query", far, "--metric", metric, "--estimate"])],
    );
  }
});

test("a timeout has its bounds, and check takes the limits of a judge", () => {
  const hasBounds = ({ name, least, most }) =>
    name === "TimeoutError" && least > 50 && least <= 80 && most >= 80;
  assert.throws(() => distance("0c9dfbae37254861", { timeLimit: 0.05 }), hasBounds);
  const limits = [{}, { optimal: true }, { maxMoves: 4 }, { maxMoves: 5 }];
  const passes = limits.map((limit) => check(START, TARGET, { moves: "udlul", ...limit }).passed);
  assert.deepEqual(passes, [true, false, false, true]);
  assert.ok(check(START, TARGET, { moves: { moves: ["L", "U", "L"] } }).passed);
  assert.throws(() => check(START, { moves: 3, notation: "distance", maxMoves: 3 }), /maxMoves limits/);
});

test("bad input throws an Error that says why, and the module works afterwards", () => {
  const mistakes = [
    [() => distance("12345677."), /^start: tile 7 appears twice and 8 is missing; .* give labels: true$/],
    [() => distance(START, "snale"), /^target: "snale" is no target/],
    [() => distance(START, "1 2/3 0"), /the start is 3x3 but the target is 2x2/],
    [() => distance("12345."), /or come with a size$/],
    [() => distance(), /there is no board here/],
    [() => distance(123456780), /a board is a string or an array, not number/],
    [() => scramble({ size: "4x3", distance: 45 }), /the limit is 44 moves/],
    [() => scramble({ size: "129x5" }), /129x5 is too/],
    [() => distance(START, { effort: -1 }), /the effort must be a whole number/],
    [() => scramble({ size: "4x4", metric: "multi", distance: 23 }), /the limit is 22 moves/],
    [() => scramble(3, { distance: 31 }), /there are 2 of that kind/],
    [() => scramble(1e12, { size: "4x4" }), /the limit is 1000000 boards/],
    [() => scramble(-1), /the count must be a whole number/],
    [() => scramble({ seed: 2 ** 60 }), /give a bigint/],
    [() => scramble({ distance: 3, unsolvable: true }), /one or the other/],
    [() => distance(START, { metrik: "multi" }), /there is no option "metrik"/],
    [() => solve(START, { notation: "any" }), /name one to write in/],
    [() => check(START, TARGET, "lul"), /the options are an object, with any of moves/],
    [() => check(START, TARGET), /the moves are missing/],
    [() => apply(START, "ld"), /move 2: the blank cannot go down/],
    [() => toGrid(), /there is no board here/],
    [() => distances([START]), /expected a typed array/],
    [() => distances(new Uint8Array(10)), /10 cells are no whole number of 3x3 boards/],
    [() => distances(new Uint8Array(27), new Uint8Array(18)), /give one target, or one each/],
    [() => distances(Int16Array.of(1, 2, 3, 4, 5, 6, 7, 8, 256)), /starts\[8\]: there is no tile 256/],
  ];
  // Often enough to use up the module's stack, if a throw left anything on it.
  for (let round = 0; round < 400; round++) {
    for (const [call, message] of mistakes)
      assert.throws(call, (error) => error instanceof Error && !assert.match(error.message, message));
  }
  assert.equal(distance(START, TARGET), 3);
});

test("an answer may be a distance, null is a missing one, and a claim may be named", () => {
  const verdict = (moves) => tilebase.check("123.46758", { moves, notation: "distance" }).verdict;
  assert.deepEqual([3, "5", -1].map(verdict), ["optimal", "unsolved", "unsolved"]);
  const fault = (moves, claim) => tilebase.check("21345678.", "standard", { moves, claim }).fault;
  assert.deepEqual([fault(-1), fault("NO", "no"), fault("no", ["x", "no"])], [null, null, null]);
  assert.deepEqual([fault(null), fault(null, "no"), fault(-1, "no")], ["missing", "missing", "unreadable"]);
  assert.throws(() => fault(null, -1), /claim: expected a string/);
});

test("a time limit is for one board, and an estimate is then the best so far", () => {
  const [hardest, limit] = ["0c9dfbae37254861", { timeLimit: 0.02 }];
  const cells = Uint8Array.from(tilebase.toGrid(hardest).flat());
  for (const search of [
    () => tilebase.distance(hardest, limit),
    () => tilebase.distances(cells, { ...limit, size: "4x4" }),
    () => tilebase.check(hardest, { ...limit, moves: "d" }),
    () => tilebase.scramble(1000, { ...limit, size: "4x4", distance: 64 }),
  ]) {
    assert.throws(search, (error) => error instanceof Error && error.name === "TimeoutError");
  }
  const { least, most } = tilebase.estimate(hardest, limit);
  assert.ok(least <= 80 && most >= 80);
  assert.throws(() => tilebase.distance(hardest, { timeLimit: 0 }), /timeLimit/);
});

test("what is no board or no flag is never taken for one", () => {
  for (const target of [
    new ArrayBuffer(9),
    Promise.resolve("snail"),
    new Date(),
    new DataView(new ArrayBuffer(9)),
  ]) {
    assert.throws(() => tilebase.distance("123.46758", target), TypeError);
    assert.throws(() => tilebase.distance("123.46758", "standard", target), TypeError);
  }
  assert.throws(() => tilebase.scramble({ unsolvable: "false" }), /true or false/);
  const rows = [
    [1, 2, 3],
    [0, 4, 6],
    [7, 5, 8],
  ];
  assert.equal(tilebase.distance(Buffer.from(rows.flat())), 3);
  assert.equal(tilebase.distance(rows.map((row) => Buffer.from(row))), 3);
  assert.equal(tilebase.apply("123.46758", Buffer.from([4, 5, 8]), { notation: "numbers" }), "12345678.");
  const boards = [
    [
      [1, 2, 3],
      [4, 5, 6],
      [7, 8, null],
    ],
  ];
  assert.equal(tilebase.check("1234567.8", { moves: boards, notation: "any" }).verdict, "optimal");
});
