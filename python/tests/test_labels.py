"""Boards as people label them."""

import pytest

import tilebase


def test_strings_and_lists_take_labels():
    assert tilebase.distance("211/212/33.", "111/222/33.", labels=True) == 8
    assert (
        tilebase.distance([["A", "*", None], ["*", "B", "*"]], [list("B??"), list("?A?")], labels=True) == 7
    )
    assert tilebase.distance([0, 1, 2, 3, 4, 5, 6, 8, 7], labels=True, blank=8) == 1
    assert tilebase.distances(["CBA/DEF/GH.", "ABC/DEF/G.H"], "ABC/???/???", labels=True).tolist() == [18, 0]


def test_solutions_grades_and_pictures_use_the_labels():
    start = "a b c/d e f/. g <h>"
    target = "a b c/d e f/g <h> ."
    assert tilebase.solve(start, target, labels=True, notation="numbers") == "g <h>"
    assert (
        tilebase.check(start, target, moves=["g", "<h>"], labels=True, notation="numbers").verdict
        == "optimal"
    )
    assert "&lt;h&gt;" in tilebase.draw(start, target, labels=True)
    assert tilebase.count_solutions("AB/B.", ".A/BB", labels=True) == 1


def test_errors_name_the_tile_or_the_option():
    with pytest.raises(ValueError, match='"Z"'):
        tilebase.distance("AB/C.", "AB/Z.", labels=True)
    with pytest.raises(ValueError, match="labels=True"):
        tilebase.distance("112345670")


@pytest.mark.parametrize("item", ["New York", "a,b", "a/b", 'a","b', ""])
def test_an_item_of_a_list_is_never_split(item):
    with pytest.raises(ValueError, match="is no label"):
        tilebase.distance([[item, "Rome"], [item, "."]], labels=True)


def test_lists_are_cells():
    start, target = [[0, 1, 2], [3, 4, 5], [6, None, 7]], [[0, 1, 2], [3, 4, 5], [6, 7, None]]
    assert tilebase.distance(start, target, labels=True) == 1
    assert tilebase.distances([start] * 3, target, labels=True).tolist() == [1, 1, 1]
    assert tilebase.distances([start, target], [target, target], labels=True).tolist() == [1, 0]
    assert tilebase.solve([["a", "b"], [None, "\\"]], "ab/\\.", labels=True, notation="numbers") == "\\"
    assert tilebase.distance([["a", "None"], [None, "e\u0301"]], "a None/\u00e9 .", labels=True) == 1
    with pytest.raises(ValueError, match="blank="):
        tilebase.distance("0 1 2/3 4 5/6 _ 7", labels=True)


def test_the_other_jobs_take_labels():
    assert tilebase.apply("AB/.C", "C", notation="numbers", labels=True) == "A B/C ."
    assert tilebase.is_solvable("BA/A.", labels=True)
    assert not tilebase.is_solvable("BA/C_", labels=True, blank="_")
    levels = tilebase.scramble(6, target="!!a/!aa/bb.", distance=12, seed=1, labels=True)
    assert tilebase.distances(levels, "!!a/!aa/bb.", labels=True, threads=2).tolist() == [12] * 6
    assert tilebase.bounds(levels, "!!a/!aa/bb.", labels=True).tolist() == [[12, 12]] * 6
    with pytest.raises(ValueError, match=r"starts\[1\]"):
        tilebase.distances(["AB/.C", "AB/CD"], labels=True)
