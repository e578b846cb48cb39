from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._picture import Picture
from ._results import Estimate, Grade

__all__ = [
    "Table",
    "TableError",
    "__version__",
    "apply",
    "generate",
    "is_solvable",
    "neighbours",
    "to_array",
    "to_strings",
]

_Integers: TypeAlias = NDArray[np.integer[Any]]
_Cell: TypeAlias = int | str | None
_Board: TypeAlias = str | Sequence[_Cell] | Sequence[Sequence[_Cell]] | _Integers
_Boards: TypeAlias = ArrayLike | Sequence[str]
_Metric: TypeAlias = Literal["single", "multi"] | None
_Style: TypeAlias = Literal["compact", "spaced", "slash", "grid"] | None
_Size: TypeAlias = str | int | tuple[int, int] | None
_Distance: TypeAlias = int | tuple[int, int] | str | None
_Notation: TypeAlias = Literal["blank", "words", "tile", "tile-words", "numbers"]
_AnyNotation: TypeAlias = _Notation | Literal["any", "any-tile"]

__version__: str

class TableError(OSError): ...

@final
class Table:
    def __new__(cls, path: str | PathLike[str] | None = None, metric: _Metric = None) -> Table: ...
    @property
    def path(self) -> Path | None: ...
    def distance(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> int | None: ...
    def distances(
        self,
        starts: _Boards,
        targets: _Boards | _Board = "standard",
        *,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> NDArray[np.int16]: ...
    def move_distances(
        self,
        starts: _Boards,
        targets: _Boards | _Board = "standard",
        *,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
    ) -> NDArray[np.int16]: ...
    def bounds(
        self,
        starts: _Boards,
        targets: _Boards | _Board = "standard",
        *,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> NDArray[np.int32]: ...
    def boards(
        self, target: _Board = "standard", *, size: _Size = None, metric: _Metric = None
    ) -> tuple[NDArray[np.uint8], NDArray[np.int16]]: ...
    def draw(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> Picture: ...
    def solve(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> str | None: ...
    def estimate(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> Estimate | None: ...
    def solutions(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> list[str]: ...
    def count_solutions(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> int: ...
    def next_moves(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        notation: _Notation = "blank",
        order: str = "dlru",
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> list[str] | None: ...
    def check(
        self,
        start: _Board,
        target: _Board = "standard",
        *,
        moves: str | Iterable[object] | int | None,
        notation: _AnyNotation | Literal["distance"] = "any",
        claim: str | Iterable[str] | None = None,
        extract: str | None = None,
        optimal: bool = False,
        max_moves: int | None = None,
        size: _Size = None,
        metric: _Metric = None,
        effort: int = 1,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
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
        metric: _Metric = None,
        style: _Style = None,
        per_distance: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
        labels: bool = False,
        blank: str | int | None = None,
    ) -> list[str]: ...
    def scramble_pairs(
        self,
        count: int = 1,
        *,
        distance: _Distance = None,
        unsolvable: bool = False,
        seed: int | None = None,
        size: _Size = None,
        metric: _Metric = None,
        style: _Style = None,
        per_distance: int | None = None,
        threads: int | None = None,
        time_limit: float | None = None,
    ) -> list[tuple[str, str]]: ...
    def depth_counts(
        self, target: _Board = "standard", *, size: _Size = None, metric: _Metric = None
    ) -> list[int]: ...

def is_solvable(
    start: _Board,
    target: _Board = "standard",
    *,
    size: _Size = None,
    labels: bool = False,
    blank: str | int | None = None,
) -> bool: ...
def apply(
    start: _Board,
    moves: str | Iterable[str | int],
    *,
    notation: _AnyNotation = "blank",
    size: _Size = None,
    labels: bool = False,
    blank: str | int | None = None,
) -> str: ...
def neighbours(boards: _Boards | _Board, *, size: _Size = None) -> NDArray[np.uint8]: ...
def to_array(boards: _Boards, *, size: _Size = None) -> NDArray[np.uint8]: ...
def to_strings(array: _Boards, *, style: _Style = None, size: _Size = None) -> list[str]: ...
def generate(
    size: _Size = None,
    path: str | PathLike[str] | None = None,
    *,
    threads: int | None = None,
    force: bool = False,
    metric: _Metric = None,
) -> Path: ...
