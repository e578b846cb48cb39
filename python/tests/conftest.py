import os
import tempfile
from collections import deque
from collections.abc import Iterator

import pytest

Cells = tuple[int, ...]


@pytest.fixture(autouse=True, scope="session")
def _empty_table_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "TILEBASE_DIR", folder)
        yield


def plain_search(cols: int, target: Cells) -> dict[Cells, int]:
    """The distance of every board that reaches `target`, found without the package."""
    distances = {target: 0}
    queue = deque([target])
    while queue:
        board = queue.popleft()
        blank = board.index(0)
        for cell, tile in enumerate(board):
            if abs(cell // cols - blank // cols) + abs(cell % cols - blank % cols) == 1:
                moved = tuple(0 if other == tile else other or tile for other in board)
                if moved not in distances:
                    distances[moved] = distances[board] + 1
                    queue.append(moved)
    return distances
