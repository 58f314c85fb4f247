"""What a generated level of one tier must be like."""

from collections.abc import Callable, Iterator

from engine.light_typing import NamedTuple
from engine.puzzle import Board
from solvers.budget import Budget
from solvers.making.dice import Dice
from solvers.making.difficulty import Rating

OBSTACLE_GAIN = 2
"""The least that a placed rock or tree must save. Covering a leftover fruit saves one."""


class Recipe(NamedTuple):
    """Each entry is the least and the most."""

    sides: tuple[int, int]
    shapes: tuple[int, int]
    """How many shapes of obstacles, not counting their mirrored or turned copies."""
    par: tuple[int, int]
    score: tuple[int, int]
    """Inside the tier; the upper end is left out."""
    strays: tuple[int, int] = (0, 0)
    """Single rocks that break the symmetry, without which small gardens soon repeat."""
    has_room_for_more: bool = False
    """It may have a third shadow, a fourth lantern or melon, and a second pair of burrows."""

    def size(self, dice: Dice) -> tuple[int, int]:
        """A height, and a width that is no less, as screens are wide."""
        height, width = sorted([dice.between(*self.sides), dice.between(*self.sides)])
        return height, width

    def allows(self, par: int | None) -> bool:
        return par is not None and self.par[0] <= par <= self.par[1]


Candidates = Iterator[tuple[Board, Rating | None]]
Maker = Callable[[Dice, Recipe, Budget], Candidates]
"""One try, which may give no candidate."""
