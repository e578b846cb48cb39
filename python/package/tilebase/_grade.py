from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Grade:
    """What `check` finds. It is true if the verdict is "optimal" or "solved"."""

    verdict: Literal["optimal", "solved", "unsolved", "illegal"]
    reason: str
    """The reason for the verdict, in words."""
    distance: int | None
    """The fewest moves from the start, or None if the pair is unsolvable."""
    wasted: int | None
    """How many more moves were played than needed, if they reach the target."""
    remaining: int | None
    """The distance left after the answer, if it is legal and the pair is solvable."""
    mistake: int | None
    """The illegal move, or else the first that leads away from the target, counted from 1."""
    solves_if_swapped: bool
    """Whether the moves fail, but would reach the target with blank and tile directions swapped."""
    played: int | None = None
    """The number of moves in the answer, if it is legal moves."""
    fault: Literal["unreadable", "blocked", "missing"] | None = None
    """Why the answer is illegal, if it is."""

    def __bool__(self) -> bool:
        return self.verdict in ("optimal", "solved")

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason}"
