"""One pair at a time."""

import doctest
from collections import Counter
from itertools import permutations, repeat
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from conftest import plain_search

import tilebase

START, TARGET = "12345678.", "123.46758"


def test_the_documented_examples_run() -> None:
    manual = Path(__file__).parents[2] / "docs" / "python.md"
    for result in doctest.testmod(tilebase), doctest.testfile(str(manual), module_relative=False):
        assert result.attempted
        assert not result.failed


def test_every_2x3_board_matches_plain_search() -> None:
    expected = plain_search(3, (5, 0, 3, 1, 2, 4))
    target = [[5, 0, 3], [1, 2, 4]]
    for cells in permutations(range(6)):
        start = [cells[:3], cells[3:]]
        assert tilebase.distance(start, target) == expected.get(cells)
        moves = tilebase.solve(start, target)
        assert (None if moves is None else len(moves)) == expected.get(cells)
        assert tilebase.check(start, target, moves=-1 if moves is None else moves).verdict == "optimal"
    assert dict(enumerate(tilebase.depth_counts(target))) == Counter(expected.values())


@pytest.mark.parametrize(
    "board",
    [
        "123046758",
        "1 2 3/x 4 6/7 5 8",
        "[[1, 2, 3], [0, 4, 6], [7, 5, 8]]",
        [1, 2, 3, 0, 4, 6, 7, 5, 8],
        ((1, 2, 3), (0, 4, 6), (7, 5, 8)),
        list("123_46758"),
        [[1, 2, 3], [None, 4, 6], [7, 5, 8]],
        [1, 2, 3, -1, 4, 6, 7, 5, 8],
        [1, 2, 3, "", 4, 6, 7, 5, 8],
        "1,2,3,9,4,6,7,5,8",
        np.array([1, 2, 3, 0, 4, 6, 7, 5, 8], dtype=np.uint64),
        np.array([[1, 0, 7], [2, 4, 5], [3, 6, 8]]).T,
        list(np.array([1, 2, 3, 0, 4, 6, 7, 5, 8])),
        list(np.array([[1, 2, 3], [0, 4, 6], [7, 5, 8]])),
    ],
)
def test_every_form_of_a_board_is_read(board: Any) -> None:
    assert tilebase.distance(board, TARGET) == tilebase.distance(TARGET, board) == 0


@pytest.mark.parametrize("size", ["2x3", (2, 3)])
def test_size_shapes_a_flat_board(size: Any) -> None:
    assert tilebase.distance([4, 1, 2, 5, 0, 3], size=size) == tilebase.distance("412503", size=size) == 5


@pytest.mark.parametrize(
    ("board", "kind", "cause"),
    [
        ("12345675.", ValueError, "tile 5 appears twice and 8 is missing"),
        ("12345678", ValueError, "spreadsheet"),
        ("412503", ValueError, "size="),
        ([4, 1, 2, 5, 0, 3], ValueError, "size="),
        ([1, 2, 3, 4, 5, 6, 7, 8, 256], ValueError, "no tile 256"),
        ([1, 2, 3, 4, 5, 6, 7, 0, -2], ValueError, "no tile -2"),
        ([[1, 2, 3], [4, 5], [6, 7, 8, 0]], ValueError, "rows differ"),
        (np.arange(258).reshape(2, 129), ValueError, "2x129 is too large"),
        ([], ValueError, "has 0"),
        (range(10**12), ValueError, "too many"),
        (np.arange(9.0), TypeError, "not float"),
        (set(range(9)), TypeError, "not set"),
        (123456780, TypeError, "not int"),
    ],
)
def test_a_bad_board_is_named_with_its_cause(board: Any, kind: type[Exception], cause: str) -> None:
    with pytest.raises(kind, match=f"^start: .*{cause}"):
        tilebase.distance(board)
    with pytest.raises(kind, match=f"^target: .*{cause}"):
        tilebase.distance(START, board)


def test_shapes_must_agree() -> None:
    with pytest.raises(ValueError, match="the start is 2x3 but the target is 3x3"):
        tilebase.distance("123/450", START)
    with pytest.raises(ValueError, match="size given is 3x2"):
        tilebase.distance([[1, 2, 3], [4, 5, 0]], size="3x2")


def test_solutions() -> None:
    assert tilebase.solve("2 3 4 1 5 x 7 6 8", order="udlr") == "ullddrurdllurdruldr"
    assert (
        tilebase.check("fe169b4c0a73d852", moves=tilebase.solve("fe169b4c0a73d852", order="any")).wasted == 0
    )
    assert tilebase.solve(START, TARGET, notation="numbers") == "8 5 4"
    solutions = tilebase.solutions("867254301")
    assert solutions == sorted(set(solutions))
    assert len(solutions) == tilebase.count_solutions("867254301") == 40
    assert tilebase.next_moves("867254301") == sorted({moves[0] for moves in solutions})
    with pytest.raises(ValueError, match="each of d, l, r and u once"):
        tilebase.solve(START, order="up")


def test_solved_and_unsolvable_pairs() -> None:
    asks = (
        tilebase.distance,
        tilebase.solve,
        tilebase.solutions,
        tilebase.count_solutions,
        tilebase.next_moves,
    )
    assert [ask(START) for ask in asks] == [0, "", [""], 1, []]
    assert [ask(START, "snail") for ask in asks] == [None, None, [], 0, None]


def test_grades() -> None:
    assert tilebase.check(START, TARGET, moves=["Left", "Up", "Left"], notation="words")
    assert tilebase.check(START, TARGET, moves=np.array([8, 5, 4]), notation="numbers")
    assert tilebase.check(START, "snail", moves=-1)
    assert not tilebase.check(START, TARGET, moves=None)
    assert tilebase.check(START, TARGET, moves="rdr").solves_if_swapped
    grade = tilebase.check(START, TARGET, moves="udlul")
    assert (grade.verdict, grade.distance, grade.wasted, grade.remaining, grade.mistake) == (
        "solved",
        3,
        2,
        0,
        1,
    )
    for unreadable in "I give up", "\udc80":
        assert tilebase.check(START, TARGET, moves=unreadable).verdict == "illegal"
    assert "at most" in str(tilebase.check(START, TARGET, moves=repeat("l"), notation="blank"))


def test_scrambles() -> None:
    assert sorted(tilebase.scramble(2, distance="max")) == ["64785.321", "8672543.1"]
    assert {tilebase.distance(board) for board in tilebase.scramble(16, distance=(3, 4), size="2x4")} == {
        3,
        4,
    }
    assert {tilebase.distance(*pair) for pair in tilebase.scramble_pairs(50, distance=9)} == {9}
    assert {tilebase.distance(board) for board in tilebase.scramble(50, unsolvable=True)} == {None}
    assert tilebase.scramble(9, seed=1) == tilebase.scramble(9, seed=1)
    assert tilebase.scramble(9) != tilebase.scramble(9)
    with pytest.raises(ValueError, match="there are 2"):
        tilebase.scramble(3, distance=31)
    with pytest.raises(ValueError, match="one or the other"):
        tilebase.scramble(distance=3, unsolvable=True)
