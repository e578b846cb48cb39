"""Many pairs at once."""

import subprocess
import sys
import threading
from itertools import permutations
from typing import Any

import numpy as np
import pytest
from conftest import plain_search
from numpy.typing import NDArray

import tilebase


def boards(count: int, seed: int, dtype: Any = np.uint8) -> NDArray[Any]:
    return np.random.default_rng(seed).permuted(np.tile(np.arange(9), (count, 1)), axis=1).astype(dtype)


def one_by_one(starts: NDArray[Any], targets: NDArray[Any]) -> list[int]:
    return [-1 if moves is None else moves for moves in map(tilebase.distance, starts, targets)]


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (4, 2)])
def test_every_start_matches_plain_search(rows: int, cols: int) -> None:
    target = tuple(np.roll(np.arange(rows * cols), 3).tolist())
    expected = plain_search(cols, target)
    starts = list(permutations(target))
    answers = tilebase.distances(np.reshape(starts, (-1, rows, cols)), np.reshape(target, (rows, cols)))
    assert answers.dtype == np.int16
    assert answers.tolist() == [expected.get(start, -1) for start in starts]


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i4"])
def test_every_integer_type_and_layout(dtype: str) -> None:
    starts, targets = boards(301, 1, dtype), boards(301, 2, dtype)
    expected = one_by_one(starts, targets)
    assert tilebase.distances(starts, targets).tolist() == expected
    assert tilebase.distances(starts.reshape(-1, 3, 3), np.asfortranarray(targets)).tolist() == expected
    assert tilebase.distances(starts[::-2], targets[::-2]).tolist() == expected[::-2]
    assert tilebase.distances(starts.tolist(), targets.tolist()).tolist() == expected
    assert not tilebase.distances(starts, starts).any()


@pytest.mark.parametrize("count", [0, 1, 3, 9])
@pytest.mark.parametrize(
    "target", ["snail", "1238.4765", [1, 2, 3, 8, 0, 4, 7, 6, 5], [[1, 2, 3], [8, 0, 4], [7, 6, 5]]]
)
def test_one_target_serves_all(count: int, target: Any) -> None:
    starts = boards(count, 3)
    assert tilebase.distances(starts, target).tolist() == one_by_one(starts, np.array(["snail"] * count))


@pytest.mark.parametrize(
    ("dtype", "value", "cause"),
    [
        ("u1", 5, "tile 5 appears twice and the blank is missing"),
        ("u1", 9, "there is no tile 9"),
        ("i1", -2, "there is no tile -2"),
        ("i2", 256, "there is no tile 256"),
        ("i8", -256, "there is no tile -256"),
        ("u8", 2**63, f"there is no tile {2**63}"),
    ],
)
def test_the_first_bad_row_is_named(dtype: str, value: int, cause: str) -> None:
    good, bad = boards(40_000, 4, dtype), boards(40_000, 5, dtype)
    bad[20_001] = bad[30_000] = [1, 2, 3, 4, 5, 6, 7, 8, value]
    with pytest.raises(ValueError, match=rf"^starts\[20001\]: {cause}"):
        tilebase.distances(bad, good)
    with pytest.raises(ValueError, match=rf"^targets\[20001\]: {cause}"):
        tilebase.distances(good, bad)


def test_arrays_of_the_wrong_kind_are_refused() -> None:
    with pytest.raises(TypeError, match="integers, not float64"):
        tilebase.distances(boards(5, 1, float))
    with pytest.raises(ValueError, match=r"\(n, cells\)"):
        tilebase.distances(boards(1, 1)[0])
    with pytest.raises(ValueError, match="5 starts of 3x3 but 4 targets"):
        tilebase.distances(boards(5, 1), boards(4, 1))
    with pytest.raises(ValueError, match="size="):
        tilebase.distances([[4, 1, 2, 5, 0, 3]])
    assert tilebase.distances([[4, 1, 2, 5, 0, 3]], size="2x3").tolist() == [5]


def test_other_threads_run_meanwhile() -> None:
    starts = np.tile(boards(1000, 1), (1000, 1))
    tilebase.distances(starts)
    go, ran = threading.Event(), threading.Event()

    def run_when_told() -> None:
        go.wait()
        ran.set()

    other = threading.Thread(target=run_when_told)
    interval = sys.getswitchinterval()
    # With so long an interval, the other thread runs only if this one lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(tilebase.distances(starts).size and ran.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_a_mask_counts_inside_a_list():
    sound, masked = (
        np.ma.array([1, 2, 3, 0, 4, 6, 7, 5, 8]),
        np.ma.masked_equal([1, 2, 3, 0, 4, 6, 7, 5, 8], 5),
    )
    assert tilebase.distances([sound, sound]).tolist() == [3, 3]
    for boards in [sound, masked], [list(sound.reshape(3, 3)), list(masked.reshape(3, 3))]:
        with pytest.raises(ValueError, match=r"starts\[1\]: a value is missing or masked"):
            tilebase.distances(boards)


def test_byte_strings_are_boards():
    assert tilebase.distances(np.array([b"123.46758", b"12345678."])).tolist() == [3, 0]


@pytest.mark.parametrize(
    "empty", [np.empty((0, 16), "uint8"), np.empty((0, 4, 4), int), np.empty((0, 16)), []]
)
def test_no_boards_of_4x4_have_no_answers(empty):
    assert tilebase.distances(empty, size="4x4").shape == tilebase.distances(empty, "snail").shape == (0,)
    assert tilebase.move_distances(empty, empty, size="4x4").shape == (0, 4)
    assert tilebase.distances(empty, "123456789abcdef0").shape == (0,)
    assert tilebase.to_strings(empty) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
@pytest.mark.parametrize(
    "call",
    [
        "tilebase.distances(np.broadcast_to(board.astype(int), (10**9, 9)))",
        "tilebase.move_distances(many)",
        "tilebase.to_array(many)",
        "tilebase.to_strings(few)",
        "tilebase.to_array(texts)",
        "tilebase.scramble(10_000, size='64x64')",
        "tilebase.scramble_pairs(10_000, size='64x64')",
    ],
)
def test_a_lack_of_memory_is_a_memory_error(call):
    code = f"""
import resource, numpy as np, tilebase
board = tilebase.to_array(["123.46758"])
many = board.repeat(2_000_000, axis=0)
few, texts = many[:500_000], tilebase.scramble(size="16x16") * 100_000
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**23, used + 2**23))
try:
    {call}
except MemoryError:
    raise SystemExit(42)
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 42
