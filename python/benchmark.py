"""Measures what the binding adds to the library. It needs the installed package, and cargo."""

import subprocess
import tempfile
import timeit
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import tilebase

PAIRS = 10_000_000
RUNS = 9


def library_alone(starts: NDArray[np.uint8], targets: NDArray[np.uint8]) -> tuple[float, NDArray[np.int8]]:
    """The seconds that the Rust library takes for these pairs, and its answers."""
    with tempfile.TemporaryDirectory() as folder:
        starts.tofile(Path(folder, "starts"))
        targets.tofile(Path(folder, "targets"))
        command = ["cargo", "run", "--quiet", "--release", "--example", "baseline", folder]
        seconds = float(subprocess.check_output(command, cwd=Path(__file__).resolve().parents[1]))
        return seconds, np.fromfile(Path(folder, "answers"), dtype=np.int8)


def report(work: str, seconds: float, beside: str, baseline: float, goal: float) -> None:
    print(f"{work}: {seconds * 1e9:.1f} ns; {beside}: {baseline * 1e9:.1f} ns")
    print(f"    ratio {seconds / baseline:.2f}, goal at most {goal}")


def many_pairs() -> None:
    random = np.random.default_rng(1)
    in_order = np.tile(np.arange(9, dtype=np.uint8), (PAIRS, 1))
    starts, targets = random.permuted(in_order, axis=1), random.permuted(in_order, axis=1)
    baseline, answers = library_alone(starts, targets)
    assert np.array_equal(tilebase.distances(starts, targets), answers)
    seconds = min(timeit.repeat(lambda: tilebase.distances(starts, targets), number=1, repeat=RUNS))
    report("distances, for each pair", seconds / PAIRS, "the Rust library", baseline / PAIRS, 1.5)

    after_moves = tilebase.move_distances(starts, targets)
    assert (after_moves == answers[:, None] - 1).any(axis=1)[answers > 0].all()
    moves = min(timeit.repeat(lambda: tilebase.move_distances(starts, targets), number=1, repeat=3))
    report("move_distances, for each pair", moves / PAIRS, "distances", seconds / PAIRS, 6)


def rough_bounds() -> None:
    boards = tilebase.to_array(tilebase.scramble(100_000, size="5x5", seed=1))
    few, found = boards[:10_000], tilebase.bounds(boards, effort=0)

    def one_by_one() -> list[tilebase.Estimate | None]:
        return [tilebase.estimate(board, effort=0) for board in few]

    assert [list(each[:2]) for each in one_by_one() if each] == found[: len(few)].tolist()
    seconds = min(timeit.repeat(lambda: tilebase.bounds(boards, effort=0), number=1, repeat=3))
    baseline = min(timeit.repeat(one_by_one, number=1, repeat=3))
    report("bounds at effort 0, for each 5x5", seconds / len(boards), "estimate", baseline / len(few), 0.5)


def one_pair(spelling: str, start: str, target: str) -> None:
    def empty(start: str, target: str) -> None:
        pass

    def time_call(function: object) -> float:
        calls = 500_000
        return timeit.timeit(f"f({start!r}, {target!r})", number=calls, globals={"f": function}) / calls

    assert tilebase.distance(start, target) == 22
    # In turns, so that a busy moment slows both.
    runs = [(time_call(tilebase.distance), time_call(empty)) for _ in range(RUNS)]
    seconds, baseline = map(min, zip(*runs, strict=True))
    report(f"distance on two {spelling} strings", seconds, "an empty function", baseline, 5)


if __name__ == "__main__":
    many_pairs()
    rough_bounds()
    one_pair("compact", "13524678.", "46758123.")
    one_pair("spaced", "1 3 5 2 4 6 7 8 0", "4 6 7 5 8 1 2 3 0")
    one_pair("bracketed", "[[1, 3, 5], [2, 4, 6], [7, 8, 0]]", "[[4, 6, 7], [5, 8, 1], [2, 3, 0]]")
