"""Searches in a pool of workers."""

import os
import subprocess
import sys

import pytest

FORKS = """
import os, signal, threading, time
import tilebase

board = tilebase.scramble(size="2x7", seed=1)[0]
builder = threading.Thread(target=tilebase.distance, args=(board,))
builder.start()
children = []
while builder.is_alive() and len(children) < 3:
    time.sleep(0.2)
    if (child := os.fork()) == 0:
        signal.alarm(100)
        os._exit(tilebase.distance(board))
    children.append(child)
builder.join()
statuses = {os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) for child in children}
assert statuses == {tilebase.distance(board)}, statuses
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")
def test_a_child_does_not_wait_for_a_table_that_its_parent_is_building():
    subprocess.run([sys.executable, "-c", FORKS], check=True)
