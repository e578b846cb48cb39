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
    return np.asarray(boards)


def _refuse_gaps(name: str, gaps: NDArray[np.bool_]) -> None:
    if gaps.any():
        raise ValueError(f"{name}[{np.argwhere(gaps)[0][0]}]: a value is missing or masked")
