"""Narrows the choice of a cell without giving the cell away."""

from collections.abc import Callable
from itertools import product

from engine.grid import Cell

FEWEST_CELLS = 4
_SIDES = (3, 4, 6, 8, 12)


def shortlist(best: Cell, is_candidate: Callable[[Cell], bool]) -> tuple[Cell, ...]:
    """A few candidates near the best, and the best. None at all where there are too few to hide it."""
    for side in _SIDES:
        # The squares tile the board, so a cell's place in its square says nothing.
        spans = [range(number - number % side, number - number % side + side) for number in best]
        cells = tuple(filter(is_candidate, product(spans[0], spans[1])))
        if len(cells) >= FEWEST_CELLS:
            return cells
    return ()
