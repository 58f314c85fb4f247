"""What a puzzle gives the search: positions packed into words, with costs and lower bounds."""

from array import array
from collections.abc import Callable

from engine.grid import DIRECTIONS, Cell, Move
from engine.light_typing import Any, NamedTuple, Protocol
from solvers.budget import Budget

PARENTS = 64
"""States are expanded this many at a time, so that a call from one compiled module to another costs little."""
CHILDREN = PARENTS * len(DIRECTIONS)

NEVER = 1 << 28
"""Greater than any score."""
FINISHED = -1
"""In place of a bound: the play has ended."""
ILLEGAL = -1
"""In place of a cost: the move cannot be made."""
RANK_PER_POINT = 16


class Batch:
    """The arrays through which the search and a space talk. Child `4 * n + d` is parent `n` after direction `d`."""

    def __init__(self, words: int) -> None:
        self.words = words
        self.parents = array("Q", [0]) * (words * PARENTS)
        self.children = array("Q", [0]) * (words * CHILDREN)
        self.costs = array("i", [0]) * CHILDREN
        """What the move adds to the final score, or `ILLEGAL`."""
        self.bounds = array("i", [0]) * CHILDREN
        """The least that the rest of the play adds: `NEVER` if it cannot end below the ceiling, or `FINISHED`."""
        self.ranks = array("i", [0]) * CHILDREN
        """A guess at what the rest adds, in `RANK_PER_POINT`ths. It orders the search and proves nothing."""


class Space(Protocol):
    """The states that follow one position. A move takes the forced moves after it along."""

    @property
    def batch(self) -> Batch: ...

    @property
    def starts(self) -> list[Cell]:
        """The cell that is picked for each root. Empty if there is none to pick, and so one root."""

    def prepare(self, ceiling: int, budget: Budget) -> bool:
        """Work out the bounds for a search below `ceiling`. False if the budget ends first."""

    def write_roots(self) -> int:
        """Write the first states as children, with the score so far as their cost, and tell how many."""

    def expand(self, count: int) -> None:
        """Write the children of the first `count` parents."""


class World(NamedTuple):
    """A puzzle as the search sees it."""

    space_of: Callable[[Any], Space]
    """From a position with no obstacle in hand."""
    obstacle_cells: Callable[[Any], list[Cell]]
    """Where a board can take one more obstacle, in the order to try."""
    spare_cells: Callable[[Any, tuple[Move, ...]], list[Cell]]
    """Those of them where an obstacle would not be in the way of these moves, which finish the bare board."""
    splits: Callable[[Any], list[str]]
    """The moves by which to split a search that fills its memory. Empty where that would gain nothing."""
