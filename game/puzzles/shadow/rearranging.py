"""Turning, mirroring and shifting a whole forest."""

from collections.abc import Callable

from engine.grid import Cell
from engine.shadow import OFFSETS, Forest, within_limits


def _mapped(forest: Forest, move: Callable[[Cell], Cell]) -> Forest:
    """A forest that would pass the limits stays as it is."""
    if not all(within_limits(move(corner)) for corner in forest.bounds()):
        return forest
    return forest._replace(
        princess=move(forest.princess),
        shadows=tuple(sorted(shadow._replace(cell=move(shadow.cell)) for shadow in forest.shadows)),
        trees=frozenset(map(move, forest.trees)),
        land=forest.land and frozenset(map(move, forest.land)),
        lanterns=frozenset(map(move, forest.lanterns)),
    )


def turned(forest: Forest) -> Forest:
    (left, bottom), (right, _) = forest.bounds()
    return _mapped(forest, lambda cell: (left + cell[1] - bottom, bottom + right - cell[0]))


def mirrored(forest: Forest) -> Forest:
    (left, _), (right, _) = forest.bounds()
    return _mapped(forest, lambda cell: (left + right - cell[0], cell[1]))


def shifted(forest: Forest, direction: str) -> Forest:
    across, up = OFFSETS[direction]
    return _mapped(forest, lambda cell: (cell[0] + across, cell[1] + up))
