"""A tablebase for sliding-tile puzzles: the fewest moves between any two boards, in one lookup.

>>> import tilebase
>>> tilebase.distance("12345678.", "123.46758")
3
>>> tilebase.solve([[4, 1, 2], [5, 0, 3]])
'lurrd'

A board is a string in any spelling, a flat or nested sequence, or a NumPy array, with 0 for the blank. It is
a square, from 3x3 up, unless it marks its rows or `size` is given. Sides go up to 128. A target is a board,
"standard", "blank-first" or "snail".
"""

from ._native import (
    Table,
    TableError,
    __version__,
    apply,
    generate,
    is_solvable,
    neighbours,
    to_array,
    to_strings,
)
from ._results import Estimate, Grade, Undecided

_found_by_shape = Table()

boards = _found_by_shape.boards
bounds = _found_by_shape.bounds
check = _found_by_shape.check
count_solutions = _found_by_shape.count_solutions
depth_counts = _found_by_shape.depth_counts
distance = _found_by_shape.distance
distances = _found_by_shape.distances
draw = _found_by_shape.draw
estimate = _found_by_shape.estimate
move_distances = _found_by_shape.move_distances
next_moves = _found_by_shape.next_moves
scramble = _found_by_shape.scramble
scramble_pairs = _found_by_shape.scramble_pairs
solutions = _found_by_shape.solutions
solve = _found_by_shape.solve

__all__ = [
    "Estimate",
    "Grade",
    "Table",
    "TableError",
    "Undecided",
    "__version__",
    "apply",
    "boards",
    "bounds",
    "check",
    "count_solutions",
    "depth_counts",
    "distance",
    "distances",
    "draw",
    "estimate",
    "generate",
    "is_solvable",
    "move_distances",
    "neighbours",
    "next_moves",
    "scramble",
    "scramble_pairs",
    "solutions",
    "solve",
    "to_array",
    "to_strings",
]
