"""Turning, mirroring and shifting a whole garden."""

from collections.abc import Callable

from engine.grid import Cell
from engine.snake import FIRST, OFFSETS, Garden


def _mapped(garden: Garden, place: Callable[[int, int], tuple[int, int]]) -> Garden:
    """`place` counts rows and columns from 0."""

    def move(cell: Cell) -> Cell:
        row, column = place(cell[0] - FIRST, cell[1] - FIRST)
        return row + FIRST, column + FIRST

    return garden._replace(
        rocks=frozenset(map(move, garden.rocks)),
        starts=tuple(sorted(start._replace(cell=move(start.cell)) for start in garden.starts)),
        melons=frozenset(map(move, garden.melons)),
        golden_apples=frozenset(map(move, garden.golden_apples)),
        burrows=tuple(sorted((min(map(move, pair)), max(map(move, pair))) for pair in garden.burrows)),
    )


def turned(garden: Garden) -> Garden:
    moved = _mapped(garden, lambda row, column: (column, garden.height - 1 - row))
    return moved._replace(height=garden.width, width=garden.height)


def mirrored(garden: Garden) -> Garden:
    return _mapped(garden, lambda row, column: (row, garden.width - 1 - column))


def shifted(garden: Garden, direction: str) -> Garden:
    """What leaves at one hedge comes back at the other."""
    down, across = OFFSETS[direction]
    return _mapped(garden, lambda row, column: ((row + down) % garden.height, (column + across) % garden.width))
