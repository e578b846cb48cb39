"""The 15-puzzle, whose answers are searches."""

import pickle
import signal
import subprocess
import sys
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


SEARCHES = [
    lambda **options: tilebase.distance(HARDEST, **options),
    lambda **options: tilebase.solve(HARDEST, **options),
    lambda **options: tilebase.check(HARDEST, moves="d", **options),
    lambda **options: tilebase.distances(["123456789abc0def", "0c9dfbae37254861"], **options),
    lambda **options: tilebase.scramble(10_000, distance=64, size="4x4", **options),
]


@pytest.mark.parametrize("threads", [None, 2])
@pytest.mark.parametrize("ask", SEARCHES)
def test_a_time_limit_is_for_one_board(ask, threads):
    with pytest.raises(TimeoutError, match="time_limit"):
        ask(time_limit=0.01, threads=threads)


def test_threads_change_no_answer():
    boards, small = tilebase.scramble(6, size="4x4", seed=1), tilebase.boards()[0]
    assert tilebase.distances(boards, threads=2).tolist() == [
        len(tilebase.solve(b, threads=2)) for b in boards
    ]
    assert (tilebase.move_distances(small, threads=2) == tilebase.move_distances(small)).all()
    small[[70_000, 170_000], 0] = 9
    with pytest.raises(ValueError, match=r"starts\[70000\]"):
        tilebase.distances(small, threads=2)
    for bad in [{"threads": 0}, {"time_limit": 0}]:
        with pytest.raises(ValueError, match=next(iter(bad))):
            tilebase.distance("123.46758", **bad)


def test_a_long_search_on_the_built_in_table_gets_advice_once():
    code = f"""
import contextlib, tilebase
for _ in range(2):
    with contextlib.suppress(TimeoutError):
        tilebase.distance({HARDEST}, time_limit=3.2)
"""
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stderr
    assert said.count('tilebase.generate("4x4")') == 1


@pytest.mark.parametrize("threads", [None, 2])
@pytest.mark.parametrize(
    "ask", [*SEARCHES, lambda **options: tilebase.scramble(20_000_000, size="3x4", **options)]
)
def test_ctrl_c_stops_a_search(ask, threads):
    # A process that was started in the background inherits no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread can run only if the search lets go of the GIL.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ask(threads=threads)


def test_a_grade_searches_only_for_what_is_read():
    # A search of this board would outlast any patience.
    assert tilebase.check("0c9dfbae37254861", moves="banana").mistake == 1
    grade = tilebase.check("fe169b4c0a73d852", moves="ud")
    assert "distance" not in vars(grade)
    assert (grade.verdict, grade.distance, grade.least) == ("unsolved", 52, 52)
    assert pickle.loads(pickle.dumps(tilebase.check("fe169b4c0a73d852", moves="ud"))) == grade


def test_a_daemon_thread_may_be_searching_at_exit():
    script = """
import threading, time, tilebase
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.5)
lingers = Slow()
threading.Thread(target=tilebase.distance, args=["0c9dfbae37254861"], daemon=True).start()
time.sleep(0.3)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, timeout=60, check=False
    )
    assert (ended.returncode, ended.stderr) == (0, "")
