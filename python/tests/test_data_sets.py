"""Strings, frames and arrays of boards, and what a data set is made with."""

import doctest
import errno
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import plain_search

import tilebase

DOCS = Path(__file__).parents[2] / "docs"
BOARDS = ["123.46758", "21345678.", "8 6 7/2 5 4/3 0 1"]


@pytest.mark.parametrize("kind", [list, tuple, np.array, pd.Series, lambda b: pd.Series(b, dtype="string")])
def test_strings_are_boards(kind):
    assert tilebase.distances(kind(BOARDS)).tolist() == [3, -1, 31]
    assert tilebase.distances(kind(BOARDS), kind([BOARDS[0], BOARDS[1], "standard"])).tolist() == [0, 0, 31]
    assert tilebase.distances(kind(["412/503"])).tolist() == [5]


def test_a_gap_is_an_error():
    array = tilebase.to_array(BOARDS)
    frame = pd.DataFrame(array).astype("Int64")
    assert tilebase.distances(frame).tolist() == [3, -1, 31]
    frame.iloc[1, 8] = pd.NA
    masked = np.ma.array(array)
    masked[1, 8] = np.ma.masked
    for gappy in frame, masked, [BOARDS[0], None], [BOARDS[0], np.nan], pd.Series([BOARDS[0], None]):
        with pytest.raises(ValueError, match=r"starts\[1\]: .*missing"):
            tilebase.distances(gappy)
    with pytest.raises(ValueError, match=r"starts\[1\]: this is 2x3"):
        tilebase.distances([BOARDS[0], "412/503"])


def test_arrays_and_strings_convert():
    array = tilebase.to_array(BOARDS)
    assert (array.dtype, array[0].tolist()) == (np.uint8, [1, 2, 3, 0, 4, 6, 7, 5, 8])
    assert tilebase.to_strings(array) == [*BOARDS[:2], "8672543.1"]
    assert tilebase.to_strings(array[:1], style="slash") == ["1 2 3/. 4 6/7 5 8"]
    assert tilebase.to_array([]).shape == (0, 9)
    with pytest.raises(ValueError, match=r"array\[0\]: tile 1 appears twice"):
        tilebase.to_strings(np.ones((1, 9), dtype=int))


def test_every_board_and_its_moves_match_plain_search():
    target = (5, 0, 3, 1, 2, 4)
    expected = plain_search(3, target)
    boards, distances = tilebase.boards(target, size="2x3")
    assert dict(zip(map(tuple, boards.tolist()), distances.tolist(), strict=True)) == expected
    after = tilebase.move_distances(boards, target, size="2x3")
    for board, found in zip(boards.tolist(), after.tolist(), strict=True):
        row, col = divmod(board.index(0), 3)
        for distance, (r, c) in zip(
            found, [(row + 1, col), (row, col - 1), (row, col + 1), (row - 1, col)], strict=True
        ):
            tile = board[3 * r + c] if 0 <= r < 2 and 0 <= c < 3 else None
            moved = tuple({0: tile, tile: 0}.get(cell, cell) for cell in board)
            assert distance == expected.get(moved, -1)
    assert tilebase.move_distances(BOARDS[1:2]).tolist() == [[-1] * 4]
    boards[200] = 1
    with pytest.raises(ValueError, match=r"starts\[200\]"):
        tilebase.move_distances(boards, size="2x3")


def test_a_balanced_set():
    boards = tilebase.scramble(per_distance=3, style="spaced", seed=1)
    assert boards[0] == "1 2 3 4 5 6 7 8 ."
    assert Counter(tilebase.distances(boards).tolist()) == dict.fromkeys(range(32), 3) | {0: 1, 1: 2, 31: 2}


def test_what_needs_no_table():
    assert [tilebase.is_solvable(board) for board in [*BOARDS, "1 2 3 4/5 6 7 8/9 10 0 11"]] == [
        True,
        False,
        True,
        True,
    ]
    assert (
        tilebase.apply("12345678.", "lul")
        == tilebase.apply("12345678.", [8, 5, 4], notation="any")
        == BOARDS[0]
    )
    with pytest.raises(ValueError, match="move 1: the blank cannot go down"):
        tilebase.apply("12345678.", "d")


def test_a_drawing_shows_in_a_notebook():
    assert tilebase.draw(BOARDS[0])._repr_svg_().count("<g ") == 4


def test_grades_have_their_details():
    grades = [tilebase.check(BOARDS[0], moves=moves, notation="any") for moves in ("R -> D -> R", "ll", "hm")]
    assert [(grade.played, grade.fault) for grade in grades] == [
        (3, None),
        (None, "blocked"),
        (None, "unreadable"),
    ]


@pytest.mark.parametrize(
    "call",
    [
        lambda: tilebase.scramble(-1),
        lambda: tilebase.scramble_pairs(seed=-1),
        lambda: tilebase.scramble(distance="\udc80"),
        lambda: tilebase.distance("\udc80"),
        lambda: tilebase.distance(BOARDS[0], "\udc80"),
        lambda: tilebase.distances(["\udc80"]),
        lambda: tilebase.solve(BOARDS[0], notation="any"),
    ],
)
def test_bad_values_are_value_errors(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()


def test_an_os_error_keeps_its_number_and_file(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        tilebase.Table(tmp_path / "absent")
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, str(tmp_path / "absent"))


def test_the_pool_example_runs_under_spawn(tmp_path):
    example = re.search(r"```python\n(.*?)```", (DOCS / "python.md").read_text(), re.DOTALL)[1]
    spawn = "import multiprocessing\nmultiprocessing.set_start_method('spawn', force=True)\n"
    (tmp_path / "example.py").write_text(spawn + example)
    assert (
        subprocess.check_output([sys.executable, "example.py"], cwd=tmp_path, timeout=120).strip() == b"1000"
    )


def test_the_walk_throughs_run(tmp_path, monkeypatch):
    page = DOCS / "data-sets.md"
    # The program's own tests hold this transcript true.
    (tmp_path / "grades.csv").write_text(
        re.search(r'^"id",.*?(?=^\d+ of )', page.read_text(), re.DOTALL | re.MULTILINE)[0]
    )
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(page), module_relative=False)
    assert result.attempted
    assert not result.failed


def test_none_is_a_missing_answer_and_a_claim_may_be_named():
    def fault(moves, **claim):
        return tilebase.check("21345678.", moves=moves, **claim).fault

    assert [fault(-1), fault("NO", claim="no"), fault("no", claim=("x", "no"))] == [None] * 3
    assert fault(None) == tilebase.check("12345678.", moves=None).fault == "missing"
    with pytest.raises(ValueError, match="missing"):
        tilebase.apply("12345678.", None)
    assert [fault(None, claim="no"), fault(None, claim=[]), fault(-1, claim="no")] == [
        "missing",
        "missing",
        "unreadable",
    ]
    with pytest.raises(TypeError, match="a claim is a string"):
        fault(None, claim=-1)


def test_a_distance_alone_is_an_answer():
    verdicts = [tilebase.check("123.46758", moves=n, notation="distance").verdict for n in (3, 3.0, 5, -1)]
    assert verdicts == ["optimal", "optimal", "unsolved", "unsolved"]
    far = tilebase.scramble(size="5x5", seed=1)[0]
    with pytest.raises(tilebase.Undecided):
        tilebase.check(far, moves=101, notation="distance", effort=0)
    with pytest.raises(ValueError, match="for reading"):
        tilebase.solve("123.46758", notation="distance")


@pytest.mark.parametrize("kind", ["int8", "int64"])
def test_an_array_may_have_minus_one_for_the_blank(kind):
    boards = np.array([[1, 2, 3, -1, 4, 6, 7, 5, 8], [1, 2, 3, 4, 5, 6, 7, 8, 0]], dtype=kind)
    assert tilebase.distances(boards).tolist() == [3, 0]
    assert tilebase.to_strings(boards) == ["123.46758", "12345678."]
    boards[1, 0] = -1
    with pytest.raises(ValueError, match=r"starts\[1\]: the blank appears twice"):
        tilebase.distances(boards)
