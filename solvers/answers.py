"""What solvers hand back, for either puzzle."""

from engine.grid import Cell, Move
from engine.light_typing import NamedTuple


class Route(NamedTuple):
    """The best way found from a position to the end of play."""

    moves: tuple[Move, ...]
    """Legal moves that finish the game; a rock and a start that are still to be picked come first."""
    result: int | None
    """The final score, counting what was played before. None if no route is known."""
    lower_bound: int | None
    """No route scores less. None if it is impossible to finish."""

    @property
    def proven(self) -> bool:
        return self.result == self.lower_bound

    @property
    def is_impossible(self) -> bool:
        """Proven to have no end. A search of an island that stops early may have no route and no such proof."""
        return self.lower_bound is None


IMPOSSIBLE = Route((), None, None)


class CellValue(NamedTuple):
    """One cell of an overlay: the par with an obstacle, or the start, on that cell."""

    cell: Cell
    par: int | None
    """None where the catch becomes impossible. While unproven, the best found, or None if none is."""
    proven: bool
