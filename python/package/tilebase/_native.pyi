from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ._grade import Grade

__all__ = ["Table", "TableError", "__version__", "generate"]

_Integers: TypeAlias = NDArray[np.integer[Any]]
_Board: TypeAlias = str | Sequence[int | str] | Sequence[Sequence[int | str]] | _Integers
_Boards: TypeAlias = _Integers | Sequence[Sequence[int]] | Sequence[Sequence[Sequence[int]]]
_Size: TypeAlias = str | tuple[int, int] | None
_Distance: TypeAlias = int | tuple[int, int] | str | None
_Notation: TypeAlias = Literal["blank", "words", "tile", "numbers"]

__version__: str

class TableError(OSError): ...

@final
class Table:
    def __new__(cls, path: str | PathLike[str] | None = None) -> Table: ...
    @property
    def path(self) -> Path | None: ...
    def distance(self, start: _Board, target: _Board = "standard", *, size: _Size = None) -> int | None: ...
    def distances(
        self, starts: _Boards, targets: _Boards | _Board = "standard", *, size: _Size = None
    ) -> NDArray[np.int16]: ...
    def solve(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
    ) -> str | None: ...
    def solutions(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
    ) -> list[str]: ...
    def count_solutions(self, start: _Board, target: _Board = "standard", *, size: _Size = None) -> int: ...
    def next_moves(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
    ) -> list[str] | None: ...
    def check(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        moves: str | Iterable[str | int] | int | None,
        notation: _Notation = "blank",
        size: _Size = None,
    ) -> Grade: ...
    def scramble(
        self,
        count: int = 1,
        *,
        target: _Board = "standard",
        distance: _Distance = None,
        unsolvable: bool = False,
        seed: int | None = None,
        size: _Size = None,
    ) -> list[str]: ...
    def scramble_pairs(
        self,
        count: int = 1,
        *,
        distance: _Distance = None,
        unsolvable: bool = False,
        seed: int | None = None,
        size: _Size = None,
    ) -> list[tuple[str, str]]: ...
    def depth_counts(self, target: _Board = "standard", *, size: _Size = None) -> list[int]: ...

def generate(
    size: _Size = None,
    path: str | PathLike[str] | None = None,
    *,
    threads: int | None = None,
    force: bool = False,
) -> Path: ...
