"""Narrows the choice of a cell without giving the cell away."""

from collections.abc import Callable
from itertools import product

from engine.grid import Cell

FEWEST_CELLS = 3
_GROUP = 4
_SIDES = (4, 8, 16)


def shortlist(best: Cell, is_candidate: Callable[[Cell], bool]) -> tuple[Cell, ...]:
    """The best and a few candidates near it. None at all where there are too few to hide it.

    Squares tile the board and each is dealt into groups, so any cell of a group would give the same group.
    """
    for side in _SIDES:
        firsts, seconds = (range(number - number % side, number - number % side + side) for number in best)
        cells = sorted(filter(is_candidate, product(firsts, seconds)), key=lambda cell: (cell[0] // 2, cell[1] // 2))
        if len(cells) >= FEWEST_CELLS:
            starts = range(0, len(cells) - FEWEST_CELLS + 1, _GROUP)
            first = min(cells.index(best) // _GROUP * _GROUP, starts[-1])
            return tuple(sorted(cells[first : None if first == starts[-1] else first + _GROUP]))
    return ()
