from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

_SEARCHED_FOR = ("distance", "least", "most", "mistake")


@dataclass(frozen=True, kw_only=True)
class Grade:
    """What `check` finds. It is true if it has passed.

    Whatever needs a distance that the search has not proved is None. A figure that the verdict and its
    reason do not need is searched for when it is first read.
    """

    verdict: Literal["optimal", "solved", "unsolved", "illegal"]
    passed: bool
    """Whether the answer is right, and within `optimal` and `max_moves` if those were given."""
    reason: str
    """The reason for the verdict, in words."""
    distance: int | None
    """The fewest moves from the start, or None if the pair is unsolvable or that is not proved."""
    wasted: int | None
    """How many more moves were played than needed, if they reach the target."""
    remaining: int | None
    """The distance left after the answer, if it is legal and the pair is solvable."""
    mistake: int | None
    """The illegal move, or else the first that leads away from the target, counted from 1."""
    solves_if_swapped: bool
    """Whether the moves fail, but would reach the target with blank and tile directions swapped."""
    played: int | None
    """The number of moves in the answer, if it is legal moves."""
    fault: Literal["unreadable", "blocked", "missing"] | None
    """Why the answer is illegal, if it is."""
    least: int | None
    """No solution is shorter than this. It is None only if the pair is unsolvable."""
    most: int | None
    """Some solution is this long. It is None only if the pair is unsolvable."""

    @classmethod
    def _deferring(cls, known: dict[str, object], search: Callable[[], dict[str, object]]) -> "Grade":
        if known["least"] is None:
            known = {name: value for name, value in known.items() if value or name not in _SEARCHED_FOR}
        grade = cls.__new__(cls)
        vars(grade).update(known, _search=search)
        return grade

    # To a type checker, this would make every misspelt field exist.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name not in _SEARCHED_FOR:
                raise AttributeError(f"'Grade' object has no attribute {name!r}")
            vars(self).update(self._search())
            return vars(self)[name]

    def __getstate__(self) -> dict[str, object]:
        return asdict(self)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason}"


class Estimate(NamedTuple):
    """What `estimate` finds. Where `least` equals `most`, that is the distance."""

    least: int
    """No solution is shorter than this."""
    most: int
    """The number of moves in the solution."""
    moves: str
    """The solution."""


class Undecided(ValueError):
    """A search has spent its budget. The distance is proved to be from `least` to `most`."""

    def __init__(self, message: str, least: int, most: int) -> None:
        # With all three as its arguments, it survives the pickling of a worker process.
        super().__init__(message, least, most)
        self.least = least
        self.most = most

    def __str__(self) -> str:
        return str(self.args[0])
