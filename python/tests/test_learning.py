"""What a learning loop needs: steps, bounds and rewards."""

import numpy as np
import pytest
from conftest import plain_search

import tilebase


def test_neighbours_are_the_boards_after_each_move():
    boards = tilebase.scramble(50, size="3x5", seed=1)
    found = tilebase.neighbours(boards)
    assert (found.shape, found.dtype) == ((50, 4, 15), np.uint8)
    for board, around in zip(tilebase.to_array(boards), found, strict=True):
        blank = board.tolist().index(0)
        for (down, right), after in zip([(1, 0), (0, -1), (0, 1), (-1, 0)], around, strict=True):
            row, col, expected = blank // 5 + down, blank % 5 + right, board.copy()
            if 0 <= row < 3 and 0 <= col < 5:
                expected[blank], expected[5 * row + col] = board[5 * row + col], 0
            assert after.tolist() == expected.tolist()
    assert tilebase.neighbours([]).shape == (0, 4, 9)
    with pytest.raises(ValueError, match=r"boards\[0\]: tile 1 appears twice"):
        tilebase.neighbours([[1, 1, 0, 3]], size=2)


def test_bounds_meet_where_there_is_a_table():
    distances = plain_search(3, (1, 2, 3, 4, 5, 0))
    assert tilebase.bounds(list(distances), size="2x3").tolist() == [[d, d] for d in distances.values()]


@pytest.mark.parametrize(("effort", "threads"), [(0, None), (0, 2), (1, 2)])
def test_bounds_are_those_of_an_estimate(effort, threads):
    *far, target = tilebase.scramble(3, size="5x5", seed=1)
    unsolvable = tilebase.scramble(size="5x5", unsolvable=True)
    expected = [list(tilebase.estimate(board, target, effort=effort)[:2]) for board in far]
    assert tilebase.bounds(far + unsolvable, target, effort=effort, threads=threads).tolist() == [
        *expected,
        [-1, -1],
    ]


def test_an_array_of_boards_is_not_taken_for_one():
    strings = tilebase.scramble(9, seed=1)
    array = tilebase.to_array(strings)
    for boards in (strings, array, array[:1], array[:4], array.reshape(-1, 3, 3), array.tolist()):
        with pytest.raises(ValueError, match="start: this is an array of boards"):
            tilebase.distance(boards)


def test_check_reads_any_form_and_finds_it_in_a_reply():
    assert tilebase.check("123.46758", moves="Right Down Right").verdict == "optimal"
    tags = "<a>(.*?)</a>"
    assert (
        tilebase.check("123.46758", moves="<a>u</a> No.\n<a>r\nd\nr</a>", extract=tags).verdict == "optimal"
    )
    assert tilebase.check("123.46758", moves="rdr", extract=tags).fault == "missing"
    with pytest.raises(ValueError, match="extract: "):
        tilebase.check("123.46758", moves="rdr", extract="(")


@pytest.mark.parametrize("size", ["2x8", "8x2", "4x9"])
def test_an_array_keeps_a_shape_that_would_pass_for_a_square(size):
    boards = tilebase.to_array(tilebase.scramble(2, size=size, distance=10, seed=1))
    assert tilebase.distances(boards).tolist() == [10, 10]
    for around in tilebase.neighbours(boards.reshape(2, -1), size=size):
        assert min(tilebase.distances(around)) == 9


def test_neighbours_takes_one_board_and_keeps_its_form():
    rows = [[1, 2, 3], [4, 0, 5]]
    assert tilebase.neighbours([rows]).shape == (1, 4, 2, 3)
    assert tilebase.neighbours(rows).tolist() == tilebase.neighbours([rows])[0].tolist()
    for one in "123.46758", [1, 2, 3, 0, 4, 6, 7, 5, 8]:
        assert tilebase.neighbours(one).tolist() == tilebase.neighbours([one])[0].tolist()
