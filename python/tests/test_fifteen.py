"""The 15-puzzle, whose answers are searches."""

import signal
import threading

import numpy as np
import pytest

import tilebase

HARDEST = [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1]


def test_it_is_one_more_size():
    near = np.array([*range(1, 13), 0, 13, 14, 15])
    assert tilebase.distance("fe169b4c0a73d852") == 52
    assert tilebase.solve(near) == tilebase.solve(near.reshape(4, 4)) == "rrr"
    assert tilebase.distances([near, near[[1, 0, *range(2, 16)]]]).tolist() == [3, -1]
    assert tilebase.check(near, moves="rlrrr").wasted == 2
    assert {tilebase.distance(board) for board in tilebase.scramble(5, distance=25, size="4x4")} == {25}
    with pytest.raises(ValueError, match="every board"):
        tilebase.depth_counts(size="4x4")


@pytest.mark.parametrize(
    "ask", [tilebase.distance, tilebase.solve, lambda board: tilebase.distances([board])]
)
def test_ctrl_c_stops_a_search(ask):
    # A process that was started in the background inherits no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the search lets go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ask(HARDEST)
