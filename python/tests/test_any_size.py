"""Boards that have no table."""

import pickle

import numpy as np
import pytest

import tilebase

NEAR = "1 7 2 4 5/6 13 3 15 10/11 12 8 9 0/16 18 14 24 20/21 17 23 22 19"


def test_the_present_functions_take_the_new_sizes():
    near = tilebase.to_array([NEAR])
    assert (
        tilebase.distance(NEAR) == tilebase.distance(near[0]) == tilebase.distance(near.reshape(5, 5)) == 34
    )
    assert tilebase.distances(near).tolist() == [34]
    assert set(tilebase.move_distances(near)[0]) == {-1, 33, 35}
    every = tilebase.solutions(NEAR)
    assert (every[0], len(every)) == (tilebase.solve(NEAR), tilebase.count_solutions(NEAR))
    assert tilebase.next_moves(NEAR) == sorted({moves[0] for moves in every})
    assert tilebase.distance(tilebase.apply(NEAR, every[-1])) == 0
    assert tilebase.draw(NEAR).count("<g ") == 35
    assert {tilebase.distance(board) for board in tilebase.scramble(5, distance=25, size="3x7")} == {25}


def test_what_is_not_proved_is_undecided():
    [far] = tilebase.scramble(size="6x6", seed=1)
    plain, searched = tilebase.estimate(far, effort=0), tilebase.estimate(far)
    assert plain.least <= searched.least < searched.most == len(searched.moves) < plain.most
    for ask in (
        tilebase.distance,
        tilebase.solve,
        lambda board, effort: tilebase.distances([board], effort=effort),
    ):
        with pytest.raises(tilebase.Undecided, match="estimate") as caught:
            ask(far, effort=0)
        error = pickle.loads(pickle.dumps(caught.value))
        assert isinstance(error, ValueError)
        assert (error.least, error.most) == (plain.least, plain.most)

    grade = tilebase.check(far, moves=searched.moves, effort=0)
    assert (grade.verdict, grade.distance, grade.least, grade.most) == (
        "solved",
        None,
        plain.least,
        searched.most,
    )


def test_an_estimate_needs_no_table():
    assert tilebase.estimate("1 2 3 4/5 6 7 8/9 10 0 11", notation="words") == (1, 1, "Right")
    assert tilebase.estimate(tilebase.scramble(size="64x64", unsolvable=True)[0]) is None
    assert tilebase.check("21345678.", moves=-1).least is None


def test_arrays_serve_up_to_256_cells():
    home = np.array([[*range(1, 256), 0]])
    assert tilebase.distances(home).tolist() == [0]
    with pytest.raises(ValueError, match="no tile 511"):
        tilebase.distances(np.where(home == 255, 511, home))
    with pytest.raises(ValueError, match="up to 256 cells"):
        tilebase.distances(np.arange(17 * 17).reshape(1, -1))


def test_a_timeout_has_its_bounds() -> None:
    with pytest.raises(TimeoutError) as caught:
        tilebase.distance("0c9dfbae37254861", time_limit=0.05)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.least <= 80 <= error.most
    assert f"from {error.least} to {error.most}" in str(error)


def test_an_answer_may_be_parsed_json() -> None:
    for moves in [{"moves": ["R", "D", "R"]}, [{"tile": 4, "direction": "left"}, "5 up", "8 left"]]:
        assert tilebase.check("123.46758", moves=moves).verdict == "optimal"


def test_check_takes_the_limits_of_a_judge() -> None:
    limits = [{}, {"optimal": True}, {"max_moves": 4}, {"max_moves": 5}]
    grades = [tilebase.check("12345678.", "123.46758", moves="udlul", **limit) for limit in limits]
    assert [(bool(grade), grade.passed) for grade in grades] == [
        (it, it) for it in (True, False, False, True)
    ]
    with pytest.raises(ValueError, match="max_moves"):
        tilebase.check("123.46758", moves=3, notation="distance", max_moves=3)
    far = tilebase.scramble(size="5x5", seed=1)[0]
    with pytest.raises(tilebase.Undecided):
        tilebase.check(far, moves=tilebase.estimate(far, effort=0).moves, optimal=True, effort=0)
