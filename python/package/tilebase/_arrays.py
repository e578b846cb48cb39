from collections.abc import Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray


def as_array(name: str, boards: Any) -> NDArray[Any]:
    """`boards` as a plain array. A gap in them is an error, since the value beneath it could pass for a tile."""
    if hasattr(boards, "isna"):
        _refuse_gaps(name, np.asarray(boards.isna()))
        # A frame of nullable integers would else become objects.
        if boards.ndim == 2 and all(dtype.kind in "iu" for dtype in boards.dtypes):
            return np.asarray(boards.to_numpy(dtype=np.int64))
    elif isinstance(boards, np.ndarray):
        if hasattr(boards, "mask"):
            _refuse_gaps(name, np.ma.getmaskarray(boards))
    elif isinstance(boards, list | tuple) and boards and isinstance(boards[0], str):
        # As objects, so that nothing among them is turned into a string.
        return np.fromiter(boards, dtype=object, count=len(boards))
    elif isinstance(boards, list | tuple) and _holds_masked(boards):
        _refuse_gaps(name, np.array([_has_gap(board) for board in boards]))
    return np.asarray(boards)


def _holds_masked(boards: Sequence[Any]) -> bool:
    """Whether a board, or a row of one, is a masked array."""
    rows = chain.from_iterable(board for board in boards if isinstance(board, list | tuple))
    return any(hasattr(kind, "mask") for kind in set(map(type, chain(boards, rows))))


def _has_gap(board: Any) -> bool:
    return any(map(np.ma.is_masked, board if isinstance(board, list | tuple) else [board]))


def _refuse_gaps(name: str, gaps: NDArray[np.bool_]) -> None:
    if gaps.any():
        raise ValueError(f"{name}[{np.argwhere(gaps)[0][0]}]: a value is missing or masked")
